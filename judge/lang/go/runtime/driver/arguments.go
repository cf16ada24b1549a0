package driver

import (
	"math"
	"reflect"
	"strconv"
)

// argumentReader decodes a request into the types that the solution declares.
type argumentReader struct {
	bytes []byte
	at    int
}

func readArguments(request []byte, solution reflect.Type) []reflect.Value {
	reader := argumentReader{bytes: request}
	reader.tag()
	arguments := make([]reflect.Value, reader.count())
	for i := range arguments {
		arguments[i] = reflect.New(solution.In(i)).Elem()
		reader.read(reader.tag(), arguments[i])
	}
	return arguments
}

func (r *argumentReader) take(size int) []byte {
	r.at += size
	return r.bytes[r.at-size : r.at]
}

func (r *argumentReader) tag() byte {
	return r.take(1)[0]
}

func (r *argumentReader) count() int {
	return int(wire.Uint32(r.take(4)))
}

func (r *argumentReader) integer(tag byte) int64 {
	if tag == 'i' {
		return int64(int32(wire.Uint32(r.take(4))))
	}
	return int64(wire.Uint64(r.take(8)))
}

func (r *argumentReader) read(tag byte, target reflect.Value) {
	switch tag {
	case 'i', 'l':
		setInteger(target, r.integer(tag))
	case 'd':
		setReal(target, math.Float64frombits(wire.Uint64(r.take(8))))
	case 'b':
		target.SetBool(r.take(1)[0] != 0)
	case 's':
		target.SetString(string(r.take(r.count())))
	case 'a':
		for i, count := 0, r.makeSlice(target); i < count; i++ {
			r.read(r.tag(), target.Index(i))
		}
	default:
		r.readPacked(tag-'A'+'a', target)
	}
}

// makeSlice gives the target as many elements as the request says, and returns their number.
func (r *argumentReader) makeSlice(target reflect.Value) int {
	count := r.count()
	target.Set(reflect.MakeSlice(target.Type(), count, count))
	return count
}

// readPacked reads the site's own types without reflection, which would take several times as long
// as the judge allows for passing them.
func (r *argumentReader) readPacked(elementTag byte, target reflect.Value) {
	switch row := target.Addr().Interface().(type) {
	case *[]int:
		*row = readIntegers[int](r, elementTag)
	case *[]int64:
		*row = readIntegers[int64](r, elementTag)
	default:
		for i, count := 0, r.makeSlice(target); i < count; i++ {
			r.read(elementTag, target.Index(i))
		}
	}
}

func readIntegers[Integer int | int64](r *argumentReader, tag byte) []Integer {
	row := make([]Integer, r.count())
	for i := range row {
		row[i] = Integer(r.integer(tag))
	}
	return row
}

// setInteger fails if the target's type would change the number.
func setInteger(target reflect.Value, number int64) {
	var exact bool
	switch {
	case target.CanInt():
		target.SetInt(number)
		exact = target.Int() == number
	case target.CanUint():
		target.SetUint(uint64(number))
		exact = number >= 0 && target.Uint() == uint64(number)
	default:
		target.SetFloat(float64(number))
		exact = target.Float() < 1<<63 && int64(target.Float()) == number
	}
	if !exact {
		failAsOutOfRange(strconv.FormatInt(number, 10), target)
	}
}

func setReal(target reflect.Value, number float64) {
	if target.OverflowFloat(number) {
		failAsOutOfRange(strconv.FormatFloat(number, 'g', -1, 64), target)
	}
	target.SetFloat(number)
}

func failAsOutOfRange(number string, target reflect.Value) {
	fail(faultException, coded("argument_out_of_range", number, target.Kind().String()))
}
