package plaintext

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// MaxBytes is the size of the largest text that is read.
const MaxBytes = 8 << 20

// Read reads and decodes a stream of at most [MaxBytes].
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", fmt.Errorf("the text is larger than the limit of %d MB", MaxBytes>>20)
	}
	return Decode(data)
}

// ReadFile reads and decodes a file. Its errors begin with the path.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", inFile(path, err)
	}
	defer func() { _ = file.Close() }()
	text, err := Read(file)
	return text, inFile(path, err)
}

// WriteFile replaces a file atomically, making its folder if need be: a reader,
// or a crash, finds the old content or the new and never a part.
func WriteFile(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(target); err == nil {
		if !old.Mode().IsRegular() {
			return inFile(path, errors.New("not a plain file"))
		}
		mode = old.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return inFile(path, err)
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".plywalk-*")
	if err != nil {
		return inFile(path, err)
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return inFile(path, err)
}

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
