package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"net/url"

	"github.com/mattn/go-sqlite3"
)

// connect returns a pool of connections to the database at path.
func connect(path, settings string, conns int) *sql.DB {
	dsn := url.URL{Scheme: "file", Path: path, RawQuery: settings}
	db := sql.OpenDB(connector{dsn.String()})
	db.SetMaxOpenConns(conns)
	db.SetMaxIdleConns(conns)
	return db
}

// A connector opens connections that know the store's own SQL functions.
type connector struct{ dsn string }

func (c connector) Connect(context.Context) (driver.Conn, error) { return c.Driver().Open(c.dsn) }

func (connector) Driver() driver.Driver {
	return &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		return conn.RegisterFunc("closing_time", closingTime, true)
	}}
}
