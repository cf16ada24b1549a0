// Package driver calls a Go solution. It is linked into the solution's program, which is started as
//
//	solution MEMORY_MB fresh|debug PARAMETER_TYPE...
//
// See docs/drivers.md. A panic is not caught here: the runtime prints it, as it does the failures
// that no program can catch, and the judge reads them all in traceback.c.
package driver

import (
	"os"
	"reflect"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

var (
	parameterTypes []string // the problem's, such as "int[][]"
	request        []byte
	requestIsLarge bool
)

// The solution's package imports this one, so none of its initialisers has run yet.
func init() {
	megabytes, err := strconv.ParseInt(os.Args[1], 10, 64)
	if err != nil {
		panic(err)
	}
	limitMemory(megabytes << 20)
	if os.Args[2] == "debug" {
		reportTimeout()
	}
	parameterTypes = os.Args[3:]
	os.Args = os.Args[:1]

	send('R', nil)
	var tag byte
	tag, request = receive()
	requestIsLarge = tag == 'B'
	if requestIsLarge {
		sendAndWait('G')
	}
}

// Call answers the request with the function `solution`, and ends the process. It is called by the
// last initialiser, so a main function of the solution's never runs.
func Call(solution any) {
	// An initialiser's goroutine is locked to its thread, which would slow every switch to another.
	go answer(reflect.ValueOf(solution))
	select {}
}

func answer(solution reflect.Value) {
	checkSignature(solution)
	if requestIsLarge {
		pauseClock()
	}
	arguments := readArguments(request, solution.Type())
	request = nil
	if requestIsLarge {
		runtime.GC() // so that the call does not pay for collecting the request
		resumeClock()
	}
	call := solution.Call
	if solution.Type().IsVariadic() {
		call = solution.CallSlice
	}

	start := time.Now()
	result := call(arguments)[0]
	elapsed := time.Since(start)

	if requestIsLarge {
		pauseClock()
	}
	send('V', encodeAnswer(elapsed.Seconds()*1000, result))
	syscall.Exit(0)
}
