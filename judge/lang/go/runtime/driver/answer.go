package driver

import (
	"math"
	"reflect"
	"strconv"
)

const (
	maxNesting = 8
	// The clock is paused for an answer of more bytes than this.
	longAnswer = 64 << 10
)

// answerWriter encodes a value. It calls no method of the value, so it runs none of the solution's
// code.
type answerWriter struct {
	bytes []byte
}

// encodeAnswer gives the content of a V record.
func encodeAnswer(milliseconds float64, value reflect.Value) []byte {
	var writer answerWriter
	writer.word(math.Float64bits(milliseconds))
	writer.write(value, 0)
	return writer.bytes
}

// reserve makes room for more bytes. It doubles the buffer, where append would copy it many times.
func (w *answerWriter) reserve(size int) {
	needed := len(w.bytes) + size
	if needed <= cap(w.bytes) {
		return
	}
	if needed > longAnswer {
		pauseClock()
	}
	w.bytes = append(make([]byte, 0, needed+len(w.bytes)), w.bytes...)
}

func (w *answerWriter) word(bits uint64) {
	w.bytes = wire.AppendUint64(w.bytes, bits)
}

func (w *answerWriter) number(tag byte, bits uint64) {
	w.reserve(1 + 8)
	w.bytes = wire.AppendUint64(append(w.bytes, tag), bits)
}

// begin starts a text or an array, and makes room for `count` parts of `partSize` bytes.
func (w *answerWriter) begin(tag byte, count, partSize int) {
	w.reserve(1 + 4 + count*partSize)
	w.bytes = wire.AppendUint32(append(w.bytes, tag), uint32(count))
}

func (w *answerWriter) text(tag byte, text string) {
	w.begin(tag, len(text), 1)
	w.bytes = append(w.bytes, text...)
}

func (w *answerWriter) boolean(truth bool) {
	w.reserve(2)
	w.bytes = append(w.bytes, 'b', 0)
	if truth {
		w.bytes[len(w.bytes)-1] = 1
	}
}

func (w *answerWriter) write(value reflect.Value, depth int) {
	switch kind := value.Kind(); {
	case value.CanInt():
		w.number('l', uint64(value.Int()))
	case kind == reflect.String:
		w.text('s', value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		w.array(value, depth)
	case kind == reflect.Bool:
		w.boolean(value.Bool())
	case value.CanFloat():
		w.number('d', math.Float64bits(value.Float()))
	case value.CanUint() && value.Uint() <= math.MaxInt64:
		w.number('l', value.Uint())
	case value.CanUint():
		w.text('x', coded("number_out_of_range", strconv.FormatUint(value.Uint(), 10)))
	case kind == reflect.Interface && value.IsNil():
		w.text('n', "nil")
	case kind == reflect.Interface:
		w.write(value.Elem(), depth)
	default:
		w.text('x', coded("object", value.Type().String()))
	}
}

func (w *answerWriter) array(value reflect.Value, depth int) {
	if depth == maxNesting {
		w.text('x', coded("arrays_too_deep"))
		return
	}
	count := value.Len()
	if count > 0 && value.Index(0).CanInt() {
		w.begin('L', count, 8)
		for i := 0; i < count; i++ {
			w.word(uint64(value.Index(i).Int()))
		}
		return
	}
	w.begin('a', count, 2) // no value takes fewer bytes
	for i := 0; i < count; i++ {
		w.write(value.Index(i), depth+1)
	}
}
