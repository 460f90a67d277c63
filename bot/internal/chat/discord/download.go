package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
)

// downloadTimeout lasts until the last byte has been read.
const downloadTimeout = time.Minute

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

// downloader fetches attachments. Its requests never carry the bot's token.
type downloader struct{ client *http.Client }

// newDownloader admits Discord's file hosts, and proxy unless it is nil.
func newDownloader(transport http.RoundTripper, proxy *url.URL) downloader {
	guard := originGuard{next: transport, origins: []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}}
	if proxy != nil {
		guard.origins = append(guard.origins, originOf(proxy))
	}
	return downloader{&http.Client{Transport: guard, Timeout: downloadTimeout}}
}

func (d downloader) attachment(data attachmentData) *chat.Attachment {
	return &chat.Attachment{Name: data.Name, Size: data.Size, Open: func(ctx context.Context) (io.ReadCloser, error) {
		body, err := d.open(ctx, data.URL)
		if err != nil {
			// The address is signed, and so gives anyone the file.
			return nil, fmt.Errorf("discord: downloading an attachment: %w", withoutSecrets(err))
		}
		return body, nil
	}}
}

func (d downloader) open(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := d.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, fmt.Errorf("HTTP %d", response.StatusCode)
	}
	return response.Body, nil
}

// originGuard sits below the client, so that it sees each redirect as well.
type originGuard struct {
	next    http.RoundTripper
	origins []string
}

func (g originGuard) RoundTrip(request *http.Request) (*http.Response, error) {
	if !slices.Contains(g.origins, originOf(request.URL)) {
		return nil, errForeignHost
	}
	return g.next.RoundTrip(request)
}

func originOf(address *url.URL) string { return address.Scheme + "://" + address.Host }
