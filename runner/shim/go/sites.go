// This part of the shim finds the line that made each allocation, in a run that gives no count.
//
// The runtime's memory profile would not do: it misses every object that joins others in a block of
// 16 bytes, and keeps only 32 frames. So each call of the allocator, in this process's own copy of
// the code, is redirected to intercept. Nothing is compiled differently for it.
package shim

import (
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"unsafe"
)

//go:linkname mallocgc runtime.mallocgc
func mallocgc(size uintptr, kind unsafe.Pointer, zeroed bool) unsafe.Pointer

//go:linkname procPin runtime.procPin
func procPin() int

//go:linkname procUnpin runtime.procUnpin
func procUnpin()

const (
	sharedBlock   = 16
	mostRecorded  = 20000
	fewFrames     = 8
	manyFrames    = 512
	hashingFactor = 0x9e3779b97f4a7c15
)

// ---- Redirecting the calls ----

// A machine's call instruction: where it may lie, what it calls, and how to change that.
type callCoding struct {
	alignment uintptr
	target    func(at uintptr) uintptr
	shift     func(at, by uintptr)
}

func word(at uintptr) *int32 { return (*int32)(unsafe.Pointer(at)) }

func codingOfCalls() callCoding {
	if runtime.GOARCH == "arm64" {
		return callCoding{4, func(at uintptr) uintptr {
			if uint32(*word(at))>>26 != 0x25 {
				return 0
			}
			return at + uintptr(*word(at)<<6>>4)
		}, func(at, by uintptr) { *word(at) = *word(at)>>26<<26 | (*word(at)+int32(by)>>2)&(1<<26-1) }}
	}
	return callCoding{1, func(at uintptr) uintptr {
		if byte(*word(at)) != 0xe8 {
			return 0
		}
		return at + 5 + uintptr(*word(at + 1))
	}, func(at, by uintptr) { *word(at + 1) += int32(by) }}
}

func entryOf(function func(uintptr, unsafe.Pointer, bool) unsafe.Pointer) uintptr {
	return **(**uintptr)(unsafe.Pointer(&function))
}

func redirectAllocator() bool {
	from, to, page := entryOf(mallocgc), entryOf(intercept), uintptr(syscall.Getpagesize())
	start, end := from&^(page-1), from&^(page-1)
	for runtime.FuncForPC(start-1) != nil {
		start -= page
	}
	for runtime.FuncForPC(end) != nil {
		end += page
	}
	code := unsafe.Slice((*byte)(unsafe.Pointer(start)), end-start)
	if syscall.Mprotect(code, syscall.PROT_READ|syscall.PROT_WRITE|syscall.PROT_EXEC) != nil {
		return false
	}
	calls := codingOfCalls()
	for at := start; at+5 < end; at += calls.alignment {
		if calls.target(at) == from && runtime.FuncForPC(at).Entry() != to {
			calls.shift(at, to-from)
		}
	}
	return true
}

// ---- Recording ----

type place struct {
	file string
	line int
}

type site struct {
	own       place  // the innermost that is in the user's code
	outer     place  // the call that it was inlined at, or the same again
	allocator string // the runtime's function that compiled code called
	library   string // the library's function that the user's code called, if any
	inlined   bool   // the library's part was compiled into the user's function
}

type request struct {
	site *site
	size uintptr
	kind unsafe.Pointer
}

var (
	recording bool
	requests  map[request]uint64
	sites     map[uint64]*site // by a hash of the stack
	stack     [manyFrames]uintptr
)

func isOwn(frame runtime.Frame) bool {
	name := frame.File[strings.LastIndexByte(frame.File, '/')+1:]
	return !strings.HasPrefix(frame.Function, "runkey/shim.") &&
		(strings.HasPrefix(frame.File, "module/") || name == "snippet.go" || strings.HasPrefix(name, "of-"))
}

func isRuntime(frame runtime.Frame) bool {
	return strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/runtime/")
}

// A frame has no Func if it was inlined into the next.
func siteOf(callers []uintptr) *site {
	found, frames := &site{inlined: true}, runtime.CallersFrames(callers)
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch here := (place{frame.File, frame.Line}); {
		case found.own.line > 0 || isOwn(frame):
			if found.own.line == 0 {
				found.own = here
			}
			if frame.Func != nil {
				found.outer = here
				return found
			}
		case strings.HasPrefix(frame.Function, "runkey/shim."):
		case found.library == "" && isRuntime(frame):
			found.allocator = frame.Function
		default:
			found.library, found.inlined = frame.Function, found.inlined && frame.Func == nil
		}
	}
	return found
}

func currentSite(depth int) *site {
	callers, hash := stack[:runtime.Callers(3, stack[:depth])], uint64(0)
	for _, caller := range callers {
		hash = (hash ^ hash>>29 ^ uint64(caller)) * hashingFactor
	}
	if sites[hash] == nil {
		sites[hash] = siteOf(callers)
	}
	return sites[hash]
}

// Recording allocates too, and is off meanwhile, so no other goroutine may run then.
func intercept(size uintptr, kind unsafe.Pointer, zeroed bool) unsafe.Pointer {
	if recording && size > 0 {
		procPin()
		recording = false
		at := currentSite(fewFrames)
		if at.outer.line == 0 {
			at = currentSite(manyFrames)
		}
		requests[request{at, size, kind}]++
		recording = true
		procUnpin()
	}
	return mallocgc(size, kind, zeroed)
}

// ---- Reporting ----

// The runtime is asked, since its size classes and headers change from version to version.
func roundedSize(asked request) uint64 {
	if asked.size < sharedBlock {
		return uint64(asked.size)
	}
	return count(func() { mallocgc(asked.size, asked.kind, true) }, 1).bytes
}

func recordSite(entry int, at site, made tally) {
	number := func(n uint64) string { return strconv.FormatUint(n, 10) }
	fields := []string{"site", strconv.Itoa(entry), number(made.calls), number(made.allocs),
		number(made.bytes), at.own.file, strconv.Itoa(at.own.line), at.outer.file,
		strconv.Itoa(at.outer.line), at.allocator, at.library, strconv.FormatBool(at.inlined)}
	ledger = append(ledger, strings.Join(fields, "\t")+"\n"...)
}

// locate makes as many more calls as a batch had, or a part of those if they allocate much.
func locate(entry int, statement func(), batch tally) {
	calls := batch.calls
	for calls > 1 && (calls*batch.allocs/batch.calls > mostRecorded || batch.calls%calls != 0) {
		calls--
	}
	requests, sites = map[request]uint64{}, map[uint64]*site{}
	recording = true
	for i := uint64(0); i < calls; i++ {
		statement()
	}
	recording = false
	totals, sizes := map[site]tally{}, map[request]uint64{}
	for asked, times := range requests {
		at, total := *asked.site, totals[*asked.site]
		if asked.site = nil; sizes[asked] == 0 {
			sizes[asked] = roundedSize(asked)
		}
		totals[at] = tally{calls, total.allocs + times, total.bytes + times*sizes[asked]}
	}
	for at, total := range totals {
		recordSite(entry, at, total)
	}
}
