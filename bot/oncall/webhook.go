package oncall

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
)

// A Webhook is a Pager that posts signed JSON. docs/configuration.md gives the format.
type Webhook struct {
	config config.Webhook
	clock  clockwork.Clock
}

// NewWebhook returns a pager without calling the address.
func NewWebhook(webhook config.Webhook, clock clockwork.Clock) *Webhook {
	return &Webhook{webhook, clock}
}

// Send implements Pager.
func (w *Webhook) Send(ctx context.Context, event Event) error {
	body, err := json.Marshal(struct {
		Version int `json:"version"`
		Event
	}{1, event})
	if err != nil {
		return fmt.Errorf("encode the webhook's event: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.config.URL.Reveal(), bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("the webhook's address was %w: it is not a URL", ErrRefused)
	}
	timestamp := strconv.FormatInt(w.clock.Now().Unix(), 10)
	signature := hmac.New(sha256.New, []byte(w.config.Secret.Reveal()))
	fmt.Fprintf(signature, "%s.%s", timestamp, body)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Flowmedic-Timestamp", timestamp)
	request.Header.Set("Flowmedic-Signature", fmt.Sprintf("v1=%x", signature.Sum(nil)))

	response, err := pagerClient.Do(request)
	if err != nil {
		return fmt.Errorf("call the webhook: %w", withoutHost(withoutAddress(err)))
	}
	defer response.Body.Close()
	if response.StatusCode/100 == 2 {
		return nil
	}
	return statusError("the webhook", response.StatusCode,
		"check the route's webhook_url, which must not redirect, and its webhook_secret")
}

// withoutHost drops the host from a network error: some services put the credential in the host's name.
func withoutHost(err error) error {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("look up its host: " + lookup.Err)
	}
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return errors.New("its certificate is for another host")
	}
	if operation, ok := errors.AsType[*net.OpError](err); ok {
		return operation.Err
	}
	return err
}
