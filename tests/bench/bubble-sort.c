#include <stdio.h>

static void swap(int *a, int *b) {
    int held = *a;
    *a = *b;
    *b = held;
}

int main(void) {
    int v[] = {867, 821, 807, 782, 779, 667, 582, 507, 483, 460, 388, 261, 214, 137, 120, 96, 64};
    int count = sizeof v / sizeof *v;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count - i - 1; j++)
            if (v[j] > v[j + 1])
                swap(&v[j], &v[j + 1]);
    printf("%d\n", v[0]);
    return 0;
}
