package mapfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine  = 1 << 20  // bytes
	headSize = 64 << 10 // how much of a file is looked at to learn its layout

	// A gzipped file may unpack to maxInflation times its size, plus an allowance.
	// Real graphs pack about tenfold, but an empty grid packs a thousandfold.
	maxInflation   = 100
	graphAllowance = 16 << 20
	gridAllowance  = 80 << 20
)

// A source is an open file, unpacked and, unless it is a picture, decoded to UTF-8.
type source struct {
	*bufio.Reader
	name     string
	head     string // the first headSize bytes, which are still to be read
	unpacked *inflater
	scanner  *bufio.Scanner
	line     int // the number of the last line that nextLine returned
}

// withFile opens the file of a map for read.
func withFile[T any](path string, read func(*source) (T, error)) (T, error) {
	return withSource(path, newSource, read)
}

func withSource[T any](
	path string, open func(string, io.Reader) (*source, error), read func(*source) (T, error),
) (result T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return result, fmt.Errorf("%s: %w", path, cause(err))
	}
	defer func() { _ = file.Close() }() // Nothing was written, so nothing can be lost.
	s, err := open(path, file)
	if err != nil {
		return result, err
	}
	return read(s)
}

// newSource is decodedSource for a map: it refuses the formats that would be misread as one.
func newSource(name string, r io.Reader) (*source, error) {
	s, err := decodedSource(name, r)
	if err != nil || strings.HasPrefix(s.head, pngSignature) {
		return s, err
	}
	if format := foreignText(name, s.head); format != "" {
		return nil, s.errorAt(0, "this is %s, which is not read: save a graph as CSV with the columns from,to,cost, "+
			"or a grid as rows of # and . characters", format)
	}
	return s, nil
}

func decodedSource(name string, r io.Reader) (*source, error) {
	s := &source{name: name}
	if err := s.readFrom(r); err != nil {
		return nil, err
	}
	if strings.HasPrefix(s.head, "\x1f\x8b") {
		s.unpacked = &inflater{packed: io.LimitedReader{R: s.Reader, N: math.MaxInt64}, allowance: graphAllowance}
		if err := s.readFrom(s.unpacked); err != nil {
			return nil, err
		}
	}
	if strings.HasPrefix(s.head, pngSignature) {
		return s, nil
	}
	if problem := foreignBinary(s.head); problem != "" {
		return nil, s.errorAt(0, "%s", problem)
	}
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
	if err := s.readFrom(transform.NewReader(s.Reader, decoder)); err != nil {
		return nil, err
	}
	switch {
	case strings.Contains(s.head, "\x00"):
		return nil, s.errorAt(0, "the file is neither text nor a PNG picture")
	case len(s.head) < headSize && strings.TrimSpace(s.head) == "":
		return nil, s.errorAt(0, "the file is empty")
	}
	return s, nil
}

// readFrom makes r the source's content.
func (s *source) readFrom(r io.Reader) error {
	s.Reader = bufio.NewReaderSize(r, headSize)
	head, err := s.Peek(headSize)
	s.head = string(head)
	if err != nil && err != io.EOF {
		return s.readError(1+strings.Count(s.head, "\n"), err)
	}
	return nil
}

// expectGrid lets a gzipped file unpack as far as the largest grid needs.
func (s *source) expectGrid() {
	if s.unpacked != nil {
		s.unpacked.allowance = gridAllowance
	}
}

// nextLine returns a line without its ending. After it returns false, look at linesErr.
// The bytes are good until the next call.
func (s *source) nextLine() ([]byte, bool) {
	if s.scanner == nil {
		s.scanner = bufio.NewScanner(s.Reader)
		s.scanner.Buffer(make([]byte, headSize), maxLine)
		s.scanner.Split(splitLines)
	}
	// After a failed read, the scanner hands over a line that was cut short.
	if !s.scanner.Scan() || s.scanner.Err() != nil {
		return nil, false
	}
	s.line++
	return s.scanner.Bytes(), true
}

// nextFilledLine returns the next line that is not blank, without the spaces around it.
func (s *source) nextFilledLine() ([]byte, bool) {
	for {
		line, ok := s.nextLine()
		if line = bytes.TrimSpace(line); len(line) > 0 || !ok {
			return line, ok
		}
	}
}

// linesErr says why the lines ran out, if it was not at the end of the file.
func (s *source) linesErr() error {
	if err := s.scanner.Err(); err != nil {
		return s.readError(s.line+1, err)
	}
	return nil
}

// splitLines ends a line at LF, CRLF or a lone CR, which spreadsheets on a Mac still write.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		switch {
		case b > '\r':
		case b == '\n':
			return i + 1, data[:i], nil
		case b == '\r' && i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i], nil
		case b == '\r' && (i+1 < len(data) || atEOF):
			return i + 1, data[:i], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// headLines returns the whole lines of the head that are not blank, without the spaces around them.
func (s *source) headLines() []string {
	var lines []string
	for line := range strings.FieldsFuncSeq(s.head, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	if len(s.head) == headSize && len(lines) > 1 {
		return lines[:len(lines)-1]
	}
	return lines
}

// errorAt makes an error that names the file and, unless it is 0, the line.
func (s *source) errorAt(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf("%s: %w", s.name, fmt.Errorf(format, args...))
	}
	return fmt.Errorf("%s, line %d: %w", s.name, line, fmt.Errorf(format, args...))
}

// errorf makes an error about the line that was read last.
func (s *source) errorf(format string, args ...any) error { return s.errorAt(s.line, format, args...) }

// readError words a failure to get at the file's content.
func (s *source) readError(line int, err error) error {
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return s.errorAt(line, "the text is not UTF-8: save the file again with that encoding")
	case errors.Is(err, bufio.ErrTooLong):
		return s.errorAt(line, "the line is longer than the limit of %d MiB", maxLine>>20)
	}
	return s.errorAt(0, "%w", cause(err))
}

// cause strips the operation and the path from an error, for a message that names the file itself.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// An inflater unpacks gzip, and stops once far more has come out than went in.
type inflater struct {
	packed         io.LimitedReader // whose limit counts down the bytes that go in
	gzip           *gzip.Reader
	out, allowance int64
}

func (f *inflater) Read(p []byte) (n int, err error) {
	if f.out > f.allowance+maxInflation*(math.MaxInt64-f.packed.N) {
		return 0, fmt.Errorf("the file unpacks to over %d times its size, which is the limit: "+
			"if it really is a map, gunzip it first", maxInflation)
	}
	if f.gzip == nil {
		f.gzip, err = gzip.NewReader(&f.packed)
	}
	if err == nil {
		n, err = f.gzip.Read(p)
		f.out += int64(n)
	}
	if err != nil && err != io.EOF {
		err = fmt.Errorf("the gzipped data is damaged or cut short (%w)", err)
	}
	return n, err
}
