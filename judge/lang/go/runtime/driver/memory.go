package driver

// The judge limits resident memory, and garbage must not count towards it. So the collector gets
// the same limit. It also stops the program while it marks (GODEBUG, in go.c), because a concurrent
// collector lets the heap pass its limit rather than take over half of the processor.

import (
	"runtime"
	"runtime/debug"
)

// What a nearly full heap may allocate between collections. It is less than the memory allowance.
const headroom = 16 << 20

// heapWatcher raises the collector's limit while what is in use comes close to it. Otherwise every
// allocation would start a collection, and a solution that needs too much memory, or one that has
// a large array and barely touches it, would run out of time.
//
// Nothing refers to it, so its finalizer runs after each collection.
type heapWatcher struct {
	limit int64            // the problem's
	extra int64            // the room above what was in use when the limit was raised, or 0
	stats runtime.MemStats // as of the last look
}

// spacer takes up the pages that the first collection frees at the end of the heap. An array that
// began on one of them would be cleared from end to end, and so all of it would become resident.
var spacer []byte

func limitMemory(limit int64) {
	// A stack grows by moving to one of twice the size, and the old ones stay resident for a while.
	debug.SetMaxStack(int(limit / 2))
	debug.SetMemoryLimit(limit)
	runtime.SetFinalizer(&heapWatcher{limit: limit}, (*heapWatcher).look)
	// The runtime allocates for the first finalizer that it runs. In a heap at its limit, that would
	// wait behind one collection after another, so the first one runs now.
	runtime.GC()
	runtime.Gosched()
	spacer = make([]byte, 256<<10)
}

// look allocates nothing, for the reason given in limitMemory.
func (w *heapWatcher) look() {
	allocatedBefore := w.stats.TotalAlloc
	runtime.ReadMemStats(&w.stats)
	allocated := int64(w.stats.TotalAlloc - allocatedBefore)
	inUse := int64(w.stats.Sys - w.stats.HeapIdle)
	margin := inUse/32 + headroom // the collector aims 3% below its limit

	switch {
	case allocated < headroom/2 && inUse+margin > w.limit:
		w.extra = margin
		if inUse > w.limit+headroom {
			w.extra += w.limit / 4 // too much already, unless most of it is untouched
		}
		debug.SetMemoryLimit(inUse + w.extra)
	case w.extra > 0 && allocated > 2*w.extra: // much of what was in use has been freed
		w.extra = 0
		debug.SetMemoryLimit(w.limit)
	}
	runtime.SetFinalizer(w, (*heapWatcher).look)
}
