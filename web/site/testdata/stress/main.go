// Command stress does what depends on Go's table of functions: growing stacks, collecting and recovering.
package main

import (
	"fmt"
	"runtime"
)

type link struct{ next *link }

func chain(depth int) (first *link) {
	if depth == 0 {
		runtime.GC()
		return nil
	}
	first = new(link)
	first.next = chain(depth - 1)
	return first
}

func recovers(fault func()) (recovered bool) {
	defer func() { recovered = recover() != nil }()
	fault()
	return false
}

func main() {
	length := 0
	for at := chain(2000); at != nil; at = at.next {
		length++
	}
	var none *link
	fmt.Println(length, recovers(func() { _ = make([]int, 1)[length] }), recovers(func() { none = none.next }), recovers(func() { panic("fault") }))
}
