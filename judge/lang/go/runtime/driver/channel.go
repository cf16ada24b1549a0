package driver

// The records that pass between the judge and the driver.

import (
	"encoding/binary"
	"strings"
	"syscall"
)

const (
	channel    = 3
	headerSize = 5

	faultException  = 'e'
	faultNoSolution = 'c'
)

var (
	wire        = binary.LittleEndian
	clockPaused bool
)

// transfer repeats a read or a write until all the bytes have passed. Once the channel has ended
// there is no one to answer, so the process ends too.
func transfer(call func(int, []byte) (int, error), bytes []byte) {
	for len(bytes) > 0 {
		count, err := call(channel, bytes)
		if err == syscall.EINTR {
			continue
		}
		if count <= 0 {
			syscall.Exit(1)
		}
		bytes = bytes[count:]
	}
}

func receive() (tag byte, content []byte) {
	header := make([]byte, headerSize)
	transfer(syscall.Read, header)
	content = make([]byte, wire.Uint32(header[1:]))
	transfer(syscall.Read, content)
	return header[0], content
}

func send(tag byte, content []byte) {
	transfer(syscall.Write, wire.AppendUint32([]byte{tag}, uint32(len(content))))
	transfer(syscall.Write, content)
}

// sendAndWait sends an empty record, and waits for the byte that acknowledges it.
func sendAndWait(tag byte) {
	send(tag, nil)
	transfer(syscall.Read, make([]byte, 1))
}

func pauseClock() {
	if !clockPaused {
		clockPaused = true
		sendAndWait('P')
	}
}

func resumeClock() {
	clockPaused = false
	sendAndWait('G')
}

// coded makes a text that the judge words in its reader's language.
func coded(code string, values ...string) string {
	return "\x1e" + strings.Join(append([]string{code}, values...), "\x1f")
}

// fail sends a fault and ends the process.
func fail(kind byte, message string) {
	send('F', append([]byte{kind}, message...))
	syscall.Exit(0)
}
