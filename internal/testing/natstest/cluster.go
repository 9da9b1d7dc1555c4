package natstest

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// A Cluster is servers that share their JetStream.
type Cluster []*Server

// StartCluster runs three servers until the test ends, and returns once they have a leader.
func StartCluster(t testing.TB) (c Cluster) {
	t.Helper()
	// Each must know a route to the others before any has started.
	ports, routes := make([]int, 3), make([]*url.URL, 3)
	listeners := make([]net.Listener, 3)
	for i := range listeners {
		var err error
		if listeners[i], err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			t.Fatal(err)
		}
		ports[i], routes[i] = listeners[i].Addr().(*net.TCPAddr).Port, &url.URL{Scheme: "nats", Host: listeners[i].Addr().String()}
	}
	for i, port := range ports {
		listeners[i].Close()
		c = append(c, Start(t, func(o *server.Options) {
			o.ServerName, o.Routes = fmt.Sprint("node", i), slices.Delete(slices.Clone(routes), i, i+1)
			o.Cluster = server.ClusterOpts{Name: "test", Host: "127.0.0.1", Port: port}
		}))
	}
	ready := func(s *Server) bool { return len(s.running.JetStreamClusterPeers()) == len(c) }
	for deadline := time.Now().Add(time.Minute); !slices.ContainsFunc(c, ready); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the cluster has no leader")
		}
	}
	return c
}

// Named returns the server that NATS knows by a name, or nil.
func (c Cluster) Named(name string) *Server {
	for _, s := range c {
		if s.options.ServerName == name {
			return s
		}
	}
	return nil
}
