package main

// The linker needs a main function, though it never runs. This one is for a solution that has none.
func main() {}
