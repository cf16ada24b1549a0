package driver

import (
	"reflect"
	"strings"
)

// checkSignature fails unless `solution` can take the problem's arguments and returns one value.
func checkSignature(solution reflect.Value) {
	if solution.Kind() != reflect.Func || solution.IsNil() {
		fail(faultNoSolution, coded("not_a_function"))
	}
	declared := solution.Type()
	fits := declared.NumIn() == len(parameterTypes) && declared.NumOut() == 1
	for i, name := range parameterTypes {
		fits = fits && canHold(declared.In(i), name)
	}
	if !fits {
		fail(faultNoSolution, "")
	}
}

// canHold says whether a parameter can take values of one of the problem's types, such as "int[]".
func canHold(declared reflect.Type, name string) bool {
	if strings.HasSuffix(name, "[]") {
		return declared.Kind() == reflect.Slice &&
			canHold(declared.Elem(), strings.TrimSuffix(name, "[]"))
	}
	zero := reflect.Zero(declared)
	switch name {
	case "int", "long":
		return zero.CanInt() || zero.CanUint() || zero.CanFloat()
	case "double":
		return zero.CanFloat()
	case "bool":
		return zero.Kind() == reflect.Bool
	default:
		return zero.Kind() == reflect.String
	}
}
