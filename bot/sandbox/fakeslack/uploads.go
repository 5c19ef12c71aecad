package fakeslack

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
)

func (s *Server) startUpload(call Call) object {
	length, _ := strconv.Atoi(call.Args.Get("length"))
	if length <= 0 || call.Args.Get("filename") == "" {
		return s.reject(call, "invalid_arguments", "a file needs a name and a length")
	}
	id := s.newID("F")
	s.uploads[id] = &File{Name: call.Args.Get("filename")}
	return object{"file_id": id, "upload_url": s.http.URL + "/upload/" + id}
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	part, _, err := r.FormFile("file")
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	defer part.Close()
	content, err := io.ReadAll(part)
	s.change(func() {
		if file := s.uploads[r.PathValue("id")]; file != nil && err == nil {
			file.Content = content
		} else {
			http.NotFound(w, r)
		}
	})
}

func (s *Server) completeUpload(call Call) object {
	type named struct {
		ID    string `json:"id"`
		Title string `json:"title"`
	}
	var files []named
	err := json.Unmarshal([]byte(call.Args.Get("files")), &files)
	isMissing := func(f named) bool { return s.uploads[f.ID] == nil || s.uploads[f.ID].Content == nil }
	if err != nil || slices.ContainsFunc(files, isMissing) {
		return s.reject(call, "file_not_found", "a file was not uploaded")
	}
	channel := call.Args.Get("channel_id")
	if refusal := s.checkWritable(channel, "is_archived"); refusal != nil {
		return refusal
	}
	for _, f := range files {
		file := *s.uploads[f.ID]
		file.Title = f.Title
		delete(s.uploads, f.ID)
		thread := s.rootOf(channel, call.Args.Get("thread_ts"))
		s.store(Message{User: BotUser, Channel: channel, Thread: thread, File: &file})
	}
	return object{"files": files}
}
