package discord

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"
	"time"
)

// dyingListener's connections stop passing anything on once the generation has moved past theirs.
type dyingListener struct {
	net.Listener
	generation atomic.Int32
}

type dyingConn struct {
	net.Conn
	listener *dyingListener
	born     int32
}

func (l *dyingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return dyingConn{conn, l, l.generation.Load()}, err
}

func (c dyingConn) Write(data []byte) (int, error) {
	if c.born != c.listener.generation.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func TestADeadHTTP2ConnectionIsReplaced(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { equal(t, "protocol", r.ProtoMajor, 2) }))
	listener := &dyingListener{Listener: server.Listener}
	server.Listener, server.EnableHTTP2 = listener, true
	server.StartTLS()
	defer server.Close()

	client, err := newRESTClient(&url.URL{Scheme: "https", Host: listener.Addr().String()}, "token", &timing{patience: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	defer client.close()
	// Trusting the test's certificate would otherwise turn HTTP/2 off.
	client.transport.TLSClientConfig, client.transport.ForceAttemptHTTP2 = server.Client().Transport.(*http.Transport).TLSClientConfig, true
	client.transport.HTTP2.SendPingTimeout /= 20
	client.transport.HTTP2.PingTimeout /= 20
	for range 2 {
		equal(t, "error", client.do(t.Context(), request{method: http.MethodGet, path: "/gateway"}), nil)
		listener.generation.Add(1)
	}
}

func TestRateLimitsFollowBucketsAndMajorParameters(t *testing.T) {
	get := func(path string) route { return routeOf(request{method: http.MethodGet, path: path}) }
	throttle := newThrottle()
	throttle.learn(get("/channels/9"), http.Header{"X-Ratelimit-Bucket": {"abc"}})
	for path, name := range map[string]string{"/channels/1/messages": "abc", "/guilds/1/members/5": "def", "/webhooks/1/token": "ghi"} {
		throttle.learn(get(path), http.Header{"X-Ratelimit-Bucket": {name}, "X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"60"}})
	}
	for path, paused := range map[string]bool{
		"/channels/1/messages": true,
		"/channels/1":          true, // Discord gave it the same bucket
		"/channels/2/messages": false,
		"/guilds/1/members/6":  true,
		"/guilds/2/members/5":  false,
		"/guilds/1":            false,
		"/webhooks/1/token":    true,
		"/webhooks/1/other":    false,
	} {
		equal(t, path+" is paused", throttle.delay(get(path), false) > 0, paused)
	}
	equal(t, "endpoints remembered", len(throttle.names), 4)
}
