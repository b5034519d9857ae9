//go:build dev

package main

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"sigs.k8s.io/yaml"
)

// counterField is in every generated job. Each request gets new digits in it, so none repeats.
const counterField = `"example.com/request":"`

var requestCount atomic.Int64

// endpoint is a server's path, and the AdmissionReviews to send it.
type endpoint struct {
	address, path string
	tls           *tls.Config
	reviews       [][]byte
}

type throughput struct {
	perSecond float64
	p99       time.Duration
}

func reviews(operation string, jobs []string) [][]byte {
	bodies := make([][]byte, len(jobs))
	for i, job := range jobs {
		object := must(yaml.YAMLToJSON([]byte(job)))
		var id struct {
			APIVersion string `json:"apiVersion"`
			Kind       string `json:"kind"`
			Metadata   struct {
				Name string `json:"name"`
			} `json:"metadata"`
		}
		check(json.Unmarshal(object, &id))
		group, version, _ := bytes.Cut([]byte(id.APIVersion), []byte("/"))
		old := []byte("null")
		if operation == "UPDATE" {
			old = bytes.Replace(object, []byte(`"project":"`), []byte(`"project":"old-`), 1)
		}
		bodies[i] = fmt.Appendf(nil, `{"kind":"AdmissionReview","apiVersion":"admission.k8s.io/v1","request":{"uid":"%036d",`+
			`"kind":{"group":%q,"version":%q,"kind":%q},"resource":{"group":%[2]q,"version":%[3]q,"resource":"%[5]ss"},"name":%q,"namespace":"research",`+
			`"operation":%q,"userInfo":{"username":"bench"},"object":%s,"oldObject":%s,"dryRun":false}}`,
			i, group, version, id.Kind, bytes.ToLower([]byte(id.Kind)), id.Metadata.Name, operation, object, old)
	}
	return bodies
}

// load keeps the connections busy. It writes requests by hand, to leave the cores to the server.
func (e endpoint) load(connections int, duration time.Duration) throughput {
	latencies, failures := make([][]time.Duration, connections), make([]error, connections)
	start := time.Now()
	var senders sync.WaitGroup
	for i := range connections {
		senders.Go(func() { latencies[i], failures[i] = e.send(start.Add(duration)) })
	}
	senders.Wait()
	elapsed := time.Since(start)
	for _, err := range failures {
		check(err)
	}
	all := slices.Sorted(slices.Values(slices.Concat(latencies...)))
	return throughput{float64(len(all)) / elapsed.Seconds(), all[len(all)*99/100]}
}

func (e endpoint) send(until time.Time) (latencies []time.Duration, err error) {
	conn, err := tls.Dial("tcp", e.address, e.tls)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	replies := bufio.NewReader(conn)
	var request []byte
	var answer bytes.Buffer
	for time.Now().Before(until) {
		number := requestCount.Add(1)
		body := e.reviews[int(number)%len(e.reviews)]
		request = fmt.Appendf(request[:0], "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n", e.path, e.address, len(body))
		request = append(request, body...)
		copy(request[bytes.Index(request, []byte(counterField))+len(counterField):], fmt.Sprintf("%08d", number%1e8))
		sent := time.Now()
		if _, err := conn.Write(request); err != nil {
			return nil, err
		}
		reply, err := http.ReadResponse(replies, nil)
		if err != nil {
			return nil, err
		}
		answer.Reset()
		_, err = io.Copy(&answer, reply.Body)
		if reply.Body.Close(); err != nil || reply.StatusCode != http.StatusOK || !bytes.Contains(answer.Bytes(), []byte(`"allowed"`)) {
			return nil, fmt.Errorf("%s answered %s: %s (%w)", e.path, reply.Status, &answer, err)
		}
		latencies = append(latencies, time.Since(sent))
	}
	return latencies, nil
}

// raceServers loads the endpoints in turn, after a warm-up, and returns their medians.
func (b *bench) raceServers(connections int, endpoints ...endpoint) []throughput {
	rates, tails := make([][]float64, len(endpoints)), make([][]time.Duration, len(endpoints))
	results := make([]throughput, len(endpoints))
	for _, e := range endpoints {
		e.load(connections, b.loadFor/4)
	}
	for range 3 {
		for i, e := range endpoints {
			round := e.load(connections, b.loadFor)
			rates[i], tails[i] = append(rates[i], round.perSecond), append(tails[i], round.p99)
			results[i] = throughput{median(rates[i]), median(tails[i])}
		}
	}
	return results
}
