// Package fakegoogle stands in for Google's APIs on one loopback port, with their limits, errors and paging.
package fakegoogle

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
)

// An API is one of Google's services.
type API string

// The APIs that hold jobs and their logs.
const (
	Dataflow API = "dataflow"
	Logging  API = "logging"
	Storage  API = "storage"
)

// A Call is one request, as a Fault sees it.
type Call struct {
	API API
	// Method is Google's name for it, such as "jobs.get" or "ListLogEntries".
	Method  string
	Project string
}

// A Fault runs before each call is answered, and may block. It returns an HTTP status to fail with, or 0.
type Fault func(context.Context, Call) int

// A Server is a running stand-in. Its methods are safe for concurrent use.
type Server struct {
	// Addr is the host:port to use as the emulator host.
	Addr string

	clock clockwork.Clock
	http  *httptest.Server
	rest  *http.ServeMux
	rpc   *grpc.Server

	subscriber subscriber

	mu      sync.Mutex
	jobs    map[string]*storedJob
	logs    logStore
	shared  sharedResources
	denied  map[API]Refusal
	down    bool
	delay   time.Duration
	fault   Fault
	calls   map[API]int
	models  map[string]Model
	prompts []string
	// silentRegion is reported as a failed location.
	silentRegion string
}

// Start serves until Close. The clock decides when quotas refill and late log entries appear.
func Start(clock clockwork.Clock) *Server {
	s := &Server{
		clock:  clock,
		rest:   http.NewServeMux(),
		jobs:   map[string]*storedJob{},
		denied: map[API]Refusal{},
		calls:  map[API]int{},
		models: map[string]Model{},

		subscriber: subscriber{messages: make(chan []byte)},
	}
	s.rpc = grpc.NewServer(grpc.UnaryInterceptor(s.intercept))
	s.serveDataflow()
	s.serveStorage()
	s.serveResourceManager()
	s.serveProbes()
	s.serveVertex()
	loggingpb.RegisterLoggingServiceV2Server(s.rpc, loggingService{server: s})
	pubsubpb.RegisterSubscriberServer(s.rpc, s.subscriber)
	s.rest.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, http.StatusNotFound, "no such method")
	})

	s.http = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.Header.Get("Content-Type"), "application/grpc") {
			s.rpc.ServeHTTP(w, r)
		} else {
			s.rest.ServeHTTP(w, r)
		}
	}))
	s.http.Config.Protocols = new(http.Protocols)
	s.http.Config.Protocols.SetHTTP1(true)
	s.http.Config.Protocols.SetUnencryptedHTTP2(true)
	s.http.Start()
	s.Addr = s.http.Listener.Addr().String()
	return s
}

// Close drops every connection.
func (s *Server) Close() { _ = s.http.Config.Close() }

// SetDown makes every API answer 503, or work again.
func (s *Server) SetDown(down bool) { s.locked(func() { s.down = down }) }

// SetDelay adds real time to every call.
func (s *Server) SetDelay(delay time.Duration) { s.locked(func() { s.delay = delay }) }

// SetFault installs a fault, or with nil removes it.
func (s *Server) SetFault(fault Fault) { s.locked(func() { s.fault = fault }) }

// Calls counts the requests that an API has had, refused ones included.
func (s *Server) Calls(api API) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[api]
}

func (s *Server) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// admit counts a call, and returns the HTTP status to refuse it with, or 0.
func (s *Server) admit(ctx context.Context, call Call) int {
	s.mu.Lock()
	s.calls[call.API]++
	_, denied := s.denied[call.API]
	down, delay, fault := s.down, s.delay, s.fault
	s.mu.Unlock()
	select {
	case <-time.After(delay):
	case <-ctx.Done():
	}
	switch {
	case down:
		return http.StatusServiceUnavailable
	case denied:
		return http.StatusForbidden
	case fault != nil:
		return fault(ctx, call)
	}
	return 0
}

// handle adds a REST method. Its pattern may name a {project}.
func (s *Server) handle(api API, method, pattern string, handler http.HandlerFunc) {
	s.rest.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if httpStatus := s.admit(r.Context(), Call{api, method, r.PathValue("project")}); httpStatus != 0 {
			failWith(w, httpStatus, s.statusOf(api, httpStatus))
			return
		}
		handler(w, r)
	})
}

// intercept passes each gRPC call through admit. Methods are named like "/google.logging.v2.Service/Method".
func (s *Server) intercept(
	ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler,
) (any, error) {
	call := Call{API: API(strings.Split(info.FullMethod, ".")[1]), Method: path.Base(info.FullMethod)}
	switch request := request.(type) {
	case *loggingpb.ListLogEntriesRequest:
		call.Project = projectOf(strings.Join(request.GetResourceNames(), "/"))
	case interface{ GetName() string }:
		call.Project = projectOf(request.GetName())
	}
	if httpStatus := s.admit(ctx, call); httpStatus != 0 {
		return nil, s.statusOf(call.API, httpStatus).Err()
	}
	return handler(ctx, request)
}

func projectOf(resourceName string) string {
	project, _, _ := strings.Cut(strings.TrimPrefix(resourceName, "projects/"), "/")
	return project
}

func rpcCode(httpStatus int) codes.Code {
	switch httpStatus {
	case http.StatusBadRequest:
		return codes.InvalidArgument
	case http.StatusUnauthorized:
		return codes.Unauthenticated
	case http.StatusForbidden:
		return codes.PermissionDenied
	case http.StatusNotFound:
		return codes.NotFound
	case http.StatusTooManyRequests:
		return codes.ResourceExhausted
	case http.StatusInternalServerError:
		return codes.Internal
	case http.StatusGatewayTimeout:
		return codes.DeadlineExceeded
	}
	return codes.Unavailable
}

func reply[T any](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

// page returns up to size items from the token's offset, and the next token, which is "" on the last page.
// ok is false if the token is neither "" nor an offset.
func page[T any](all []T, token string, size int) (items []T, next string, ok bool) {
	from, err := strconv.Atoi(token)
	if token != "" && (err != nil || from < 0) {
		return nil, "", false
	}
	if from+size < len(all) {
		next = strconv.Itoa(from + size)
	}
	return all[min(from, len(all)):min(from+size, len(all))], next, true
}
