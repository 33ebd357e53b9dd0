// This file joins a program that rewrite.go has made, and RUNKEY_SCHEDULE seeds it.
package main

import (
	runkeyRuntime "runtime"
	runkeyAtomic "sync/atomic"
	runkeySyscall "syscall"
	runkeyTime "time"
)

const runkeyMostPauses, runkeyMostSleeps = 20000, 150

var runkeyPauses, runkeyDraws uint64

var runkeySeed = func() (seed uint64) {
	digits, _ := runkeySyscall.Getenv("RUNKEY_SCHEDULE")
	for _, digit := range digits {
		seed = seed*10 + uint64(digit-'0')
	}
	return seed
}()

func runkeyRandom(number uint64) uint64 {
	random := (runkeySeed<<32 + number) * 0x9e3779b97f4a7c15
	return (random ^ random>>31) * 0xbf58476d1ce4e5b9 >> 40
}

// Most seeds only yield, which costs no time. The others also sleep, which lets timers and blocked
// goroutines in.
func runkeyPause() {
	if runkeyAtomic.LoadUint64(&runkeyPauses) > runkeyMostPauses {
		return
	}
	number := runkeyAtomic.AddUint64(&runkeyPauses, 1)
	random := runkeyRandom(number)
	switch {
	case random%2 == 0:
	case runkeySeed%4 == 0 && number < runkeyMostSleeps && random%3 == 0:
		runkeyTime.Sleep(200 * runkeyTime.Microsecond)
	default:
		for yields := 1 << (random / 6 % 5); yields > 0; yields-- {
			runkeyRuntime.Gosched()
		}
	}
}

func runkeyRead[T interface{}](value T) T { return value }

// runkeyRange returns a function that stores the map's next entry, and zeroes for the variables of
// the loop. An entry that was deleted meanwhile is passed over, and so is one that was added.
// It does without `len` and `append`, to which a program may have given another meaning.
func runkeyRange[K comparable, V interface{}](entries map[K]V) (next func(*K, *V) bool, _ K, _ V) {
	keys, values := map[uint64]K{}, map[uint64]V{}
	var left uint64
	for key, value := range entries {
		other := runkeyRandom(runkeyAtomic.AddUint64(&runkeyDraws, 1)) % (left + 1)
		keys[left], values[left] = keys[other], values[other]
		keys[other], values[other] = key, value
		left++
	}
	next = func(key *K, value *V) bool {
		for left > 0 {
			left--
			held, present := entries[keys[left]]
			if !present && keys[left] == keys[left] {
				continue
			} else if !present {
				held = values[left] // no lookup finds a NaN
			}
			if key != nil {
				*key = keys[left]
			}
			if value != nil {
				*value = held
			}
			return true
		}
		return false
	}
	return
}
