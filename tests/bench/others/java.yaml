id: java-finally
language: java
code: |
  public class Main {
      static int attempt(int n) {
          try {
              return 12 / n;
          } catch (ArithmeticException e) {
              return -1;
          } finally {
              System.out.print("done ");
          }
      }
      public static void main(String[] args) {
          System.out.println(attempt(4) + attempt(0));
      }
  }
---
id: java-word-counts
language: java
code: |
  import java.util.*;
  public class Main {
      public static void main(String[] args) {
          Map<String, Integer> counts = new TreeMap<>();
          for (String word : "to be or not to be".split(" "))
              counts.merge(word, 1, Integer::sum);
          System.out.println(counts);
      }
  }
