package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Logins are the servers that the user has logged in to.
type Logins struct {
	// Current is the server of the last login.
	Current Server           `json:"current"`
	Servers map[Server]Login `json:"servers"`
}

// Login is a token, which is only ever sent to the server that it is stored under.
type Login struct {
	User  string `json:"user"`
	Token string `json:"token"`
	// Issued says that judge login made the token, so that nothing else depends on it.
	Issued bool `json:"issued,omitempty"`
}

// LoginsPath returns the file that holds the logins.
func LoginsPath() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep a login: %w", err)
	}
	return filepath.Join(dir, "judge", "logins.json"), nil
}

// LoadLogins reads the logins. There are none if the file, or a home folder, is missing.
func LoadLogins() (Logins, error) {
	logins := Logins{Servers: map[Server]Login{}}
	path, homeless := LoginsPath()
	data, err := os.ReadFile(path)
	if homeless != nil || errors.Is(err, fs.ErrNotExist) {
		return logins, nil //nolint:nilerr // Flags can still name a server and a token.
	} else if err != nil {
		return logins, err
	}
	if err := json.Unmarshal(data, &logins); err != nil || logins.Servers == nil {
		return logins, fmt.Errorf("%s is damaged: delete it and run judge login again", path)
	}
	return logins, nil
}

// Save replaces the file in one step, with one that only its owner can read.
func (l Logins) Save() error {
	path, err := LoginsPath()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "logins-*.tmp") // mode 0600
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	if err := errors.Join(encoder.Encode(l), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
