#include <bits/stdc++.h>
#define ll long long
using namespace std;
ll ways[31];
int main(){
    ios::sync_with_stdio(false);
    ways[0]=1;
    for(int coin:{1,2,5,10})
        for(int sum=coin;sum<=30;sum++) ways[sum]+=ways[sum-coin];
    cout<<ways[30]<<" "<<*max_element(ways,ways+10)<<"\n";
    return 0;
}
