package lint

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/hpcpolicy/hpcpolicy/internal/parallel"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
)

// StdinName stands for standard input in reports.
const StdinName = report.StdinName

// MaxFileBytes bounds one file or stream.
const MaxFileBytes = 256 << 20

// Input is one file.
type Input struct {
	Name string
	Data []byte
	// ReadBeside is for the nested templates of a Heat template; see manifest.Source.
	ReadBeside func(name string) []byte

	// unread files are read each time that they are needed, so a large repository is never all in memory.
	unread   bool
	tooLarge bool
	err      error
}

func onDisk(name string) Input { return Input{Name: name, ReadBeside: readBeside(name), unread: true} }

// ReadAll is Find with nothing excluded, and every file read at once.
func ReadAll(paths []string, stdin io.Reader) ([]Input, error) {
	found, err := find(paths, stdin, func(string) bool { return false })
	var inputs []Input
	for _, in := range parallel.Map(found, Input.read) {
		if err = errors.Join(err, in.err); in.err == nil {
			inputs = append(inputs, in)
		}
	}
	return inputs, err
}

// with returns the input with other content.
func (in Input) with(data []byte) Input {
	in.Data, in.unread = data, false
	return in
}

func (in Input) read() Input {
	if !in.unread {
		return in
	}
	in.unread = false
	file, err := os.Open(in.Name)
	if in.err = err; err != nil {
		return in
	}
	defer file.Close()
	info, err := file.Stat()
	if in.err = err; err != nil {
		return in
	}
	return in.readFrom(file, info.Size())
}

func (in Input) readFrom(stream io.Reader, size int64) Input {
	var data []byte
	var err error
	switch {
	case size == 0:
		data, err = io.ReadAll(io.LimitReader(stream, MaxFileBytes+1))
	case size <= MaxFileBytes:
		data = make([]byte, size)
		_, err = io.ReadFull(stream, data)
	}
	if in.tooLarge = max(size, int64(len(data))) > MaxFileBytes; err != nil {
		in.err = fmt.Errorf("reading %s: %w", in.Name, err)
	} else if !in.tooLarge {
		in.Data = data
	}
	return in
}
