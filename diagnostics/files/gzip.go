package files

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// An unpacker decompresses gzipped input, and passes other input through. It treats damaged gzip data as the end
// of the input, so that the entries before it are still parsed, and keeps the error in err.
type unpacker struct {
	packed *bufio.Reader
	gzip   *gzip.Reader
	err    error
}

// newUnpacker returns an unpacker, which tells from the input's first two bytes whether it is gzipped.
func newUnpacker(input io.Reader) *unpacker {
	const readBytes = 128 << 10 // the decoder of text would ask the system for 4 KB at a time
	u := &unpacker{packed: bufio.NewReaderSize(input, readBytes)}
	const gzipMagic = "\x1f\x8b"
	if start, _ := u.packed.Peek(len(gzipMagic)); string(start) == gzipMagic { // a failure to read shows in Read
		var err error
		u.gzip, err = gzip.NewReader(u.packed)
		u.recordDamage(err)
	}
	return u
}

// Read implements io.Reader. On damaged gzip data it returns io.EOF and keeps the real error in u.err.
func (u *unpacker) Read(p []byte) (int, error) {
	switch {
	case u.err != nil:
		return 0, io.EOF
	case u.gzip == nil:
		return u.packed.Read(p)
	}
	n, err := u.gzip.Read(p)
	if u.recordDamage(err); u.err != nil {
		return n, io.EOF
	}
	return n, err
}

// recordDamage sets u.err from an error of the gzip reader: to errCutOff if the data ends early.
// It ignores nil and io.EOF.
func (u *unpacker) recordDamage(err error) {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		u.err = errCutOff
	case err != nil && !errors.Is(err, io.EOF):
		u.err = fmt.Errorf("it cannot be unpacked: %w", err)
	}
}
