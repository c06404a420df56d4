package main

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"plansift/analysis"
)

const standardInput = "-"

// readInput refuses a file that is over the limit unread, and a stream as soon as it passes it.
func readInput(name string, stdin io.Reader, limit int64) (analysis.Input, error) {
	source := stdin
	if name == standardInput {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return analysis.Input{}, err
		}
		defer file.Close()
		source = file
	}
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MB", name, limit>>20)
	size := knownSize(source)
	if size > limit {
		return analysis.Input{}, tooLarge
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(source, limit+1)); err != nil {
		return analysis.Input{}, err
	}
	if int64(buffer.Len()) > limit {
		return analysis.Input{}, tooLarge
	}
	return analysis.Input{Name: name, Data: buffer.Bytes()}, nil
}

// knownSize is 0 for anything but a regular file.
func knownSize(source io.Reader) int64 {
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}
