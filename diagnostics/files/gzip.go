package files

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// An unpacker reads gzipped input unpacked, and other input as it is. Where the packing is damaged,
// the input ends, so that the entries before that are parsed. The damage is then in err.
type unpacker struct {
	packed *bufio.Reader
	gzip   *gzip.Reader
	err    error
}

func unpack(input io.Reader) *unpacker {
	const readBytes = 128 << 10 // the decoder of text would ask the system for 4 KB at a time
	u := &unpacker{packed: bufio.NewReaderSize(input, readBytes)}
	if magic, _ := u.packed.Peek(2); string(magic) == "\x1f\x8b" { // a failure to read shows in Read
		var err error
		u.gzip, err = gzip.NewReader(u.packed)
		u.note(err)
	}
	return u
}

func (u *unpacker) Read(p []byte) (int, error) {
	switch {
	case u.err != nil:
		return 0, io.EOF
	case u.gzip == nil:
		return u.packed.Read(p)
	}
	n, err := u.gzip.Read(p)
	if u.note(err); u.err != nil {
		return n, io.EOF
	}
	return n, err
}

func (u *unpacker) note(err error) {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		u.err = errCutOff
	case err != nil && !errors.Is(err, io.EOF):
		u.err = fmt.Errorf("it cannot be unpacked: %w", err)
	}
}
