#include<iostream>
using namespace std;
int count = 0;
int &larger(int &a, int &b)
{
    count++;
    return a > b ? a : b;
}
int main()
{
    int x = 3, y = 8;
    larger(x, y) = 1;
    larger(x, y) += 4;
    cout<<x<<" "<<y<<" "<<count<<endl;
    return 0;
}
