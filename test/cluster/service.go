package cluster

import (
	"context"
	"io"
	"net"
	"slices"
	"sync"
)

// service does what kube-proxy does: it hands each new connection to a ready replica, and leaves
// open connections where they are.
type service struct {
	end func()

	mu        sync.Mutex
	endpoints []string
	turn      int
}

// listen moves the service to a new port, and ends the connections to the old one.
func (s *service) listen() (port int, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	s.close()
	ctx, cancel := context.WithCancel(context.Background())
	s.end = func() { listener.Close(); cancel() }
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			go s.forward(ctx, connection)
		}
	}()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

func (s *service) close() {
	if s.end != nil {
		s.end()
	}
}

func (s *service) add(endpoint string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoints = append(s.endpoints, endpoint)
}

func (s *service) remove(endpoint string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoints = slices.DeleteFunc(s.endpoints, func(e string) bool { return e == endpoint })
}

func (s *service) next() (endpoint string, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.endpoints) == 0 {
		return "", false
	}
	s.turn++
	return s.endpoints[s.turn%len(s.endpoints)], true
}

func (s *service) forward(ctx context.Context, front net.Conn) {
	defer front.Close()
	defer context.AfterFunc(ctx, func() { front.Close() })()
	endpoint, ok := s.next()
	if !ok {
		return
	}
	back, err := net.Dial("tcp", endpoint)
	if err != nil {
		return
	}
	// Either side's error ends the connection, and the other side sees that.
	go func() { _, _ = io.Copy(back, front); back.Close() }()
	_, _ = io.Copy(front, back)
}
