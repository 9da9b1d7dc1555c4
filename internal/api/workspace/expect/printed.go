package expect

import (
	"io"
	"os"
)

// Printed returns what call writes to standard output.
func Printed(call func()) (text string) {
	read, write, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	defer read.Close()
	printed := make(chan []byte)
	go func() {
		data, _ := io.ReadAll(read) // What is missing shows as a difference.
		printed <- data
	}()
	stdout := os.Stdout
	os.Stdout = write
	defer func() {
		os.Stdout = stdout
		write.Close()
		text = string(<-printed)
	}()
	call()
	return ""
}
