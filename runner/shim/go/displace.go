// This file moves a program's objects: its variables by taking room before them, and the rest by
// using up the first pages of every size of block before any of the program's code runs.
package main

var runkeyPlain, runkeyScanned = [4096]byte{1}, [512]interface{}{1}
var runkeyZeroes [4096]byte

var _ = func() (taken int) {
	for size := 8; size < 40000; size += 1 + size/20 {
		for copies := 0; copies < 3+16384/size; copies++ {
			runkeyScanned[taken%512] = [3]interface{}{make([]byte, size), make([]*byte, size/8+1),
				runkeyScanned[taken%512]}
			runkeyZeroes[taken%4096] = runkeyPlain[taken%4096]
			taken++
		}
	}
	return taken + runkeyDescend(64)
}()

// A stack that grows is moved.
func runkeyDescend(depth int) int {
	frame := runkeyZeroes
	if depth > 0 {
		frame[depth] += byte(runkeyDescend(depth - 1))
	}
	return int(frame[depth])
}
