package driver

import (
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

// The judge keeps the last 16 KB of standard error.
const maxStacksSize = 15 << 10

// reportTimeout serves `judge debug`. It answers SIGXCPU as the runtime does a fatal error: with
// every goroutine's stack, and exit status 2.
func reportTimeout() {
	timeout := make(chan os.Signal, 1)
	signal.Notify(timeout, syscall.SIGXCPU)
	go func() {
		<-timeout
		stacks := make([]byte, maxStacksSize)
		print("fatal error: out of time\n\n", string(stacks[:runtime.Stack(stacks, true)]))
		syscall.Exit(2)
	}()
}
