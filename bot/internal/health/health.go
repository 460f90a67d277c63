// Package health serves /healthz, and asks it.
package health

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"duelbot/bot/internal/chat"
)

const (
	path    = "/healthz"
	timeout = 5 * time.Second
)

type report struct {
	// OK needs only one network: restarting the bot does not bring back another's server.
	OK       bool            `json:"ok"`
	Database bool            `json:"database"`
	Networks map[string]bool `json:"networks"`
}

// Serve answers on address until the server is closed.
func Serve(address string, adapters []chat.Adapter, databaseWorks func() bool) (io.Closer, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("serve %s: %w", path, err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) {
		r := report{Database: databaseWorks(), Networks: map[string]bool{}}
		for _, adapter := range adapters {
			connected := adapter.Connected()
			r.Networks[adapter.Network()] = connected
			r.OK = r.OK || connected && r.Database
		}
		w.Header().Set("Content-Type", "application/json")
		if !r.OK {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_ = json.NewEncoder(w).Encode(r) // only the asker can make this fail, by leaving
	})
	server := &http.Server{Handler: routes, ReadTimeout: timeout, WriteTimeout: timeout}
	go server.Serve(listener) //nolint:errcheck // it ends only when the server is closed
	return server, nil
}

// Ask copies a running bot's report to out, and returns an error unless it is well.
func Ask(ctx context.Context, address string, out io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+path, nil)
	if err != nil {
		return fmt.Errorf("ask %s: %w", address, err)
	}
	// A transport of its own, since a proxy from the environment cannot reach the bot.
	client := &http.Client{Timeout: timeout, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(out, response.Body); err != nil {
		return fmt.Errorf("read the answer: %w", err)
	}
	if response.StatusCode != http.StatusOK {
		return errors.New("the bot is running but cannot referee")
	}
	return nil
}
