package discordtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
)

// File is an attachment, of a person or of the bot.
type File struct {
	Name    string
	Content string
}

// host makes a file downloadable, and returns its id and its description.
func (s *Server) host(file File) (string, object) {
	id := s.newID()
	s.rest.files[id] = file
	return id, object{
		"id": id, "filename": file.Name, "size": len(file.Content),
		"url": s.URL + "/attachments/" + id + "/" + url.PathEscape(file.Name) + "?hm=signature",
	}
}

func (s *Server) download(r *http.Request) answer {
	if r.Header.Get("Authorization") != "" {
		return s.invalid(r, errors.New("the token was sent to the file host"))
	}
	file, ok := s.rest.files[r.PathValue("id")]
	if !ok {
		return refuse(http.StatusNotFound, 0)
	}
	return answer{http.StatusOK, file}
}

// readPayload returns the JSON of a request, and its files if it is a form.
func readPayload(r *http.Request) (payload []byte, files []File, err error) {
	kind, params, err := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if err != nil {
		return nil, nil, fmt.Errorf("reading the content type: %w", err)
	}
	if kind == "application/json" {
		payload, err = io.ReadAll(r.Body)
		return payload, nil, err
	}
	form := multipart.NewReader(r.Body, params["boundary"])
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return payload, files, nil
		}
		var content bytes.Buffer
		if err == nil {
			_, err = content.ReadFrom(part)
		}
		switch {
		case err != nil:
			return nil, nil, fmt.Errorf("reading a form: %w", err)
		case part.FormName() == "payload_json":
			payload = content.Bytes()
		case part.FormName() == "files["+strconv.Itoa(len(files))+"]":
			files = append(files, File{Name: part.FileName(), Content: content.String()})
		default:
			return nil, nil, fmt.Errorf("the form has a stray part %q", part.FormName())
		}
	}
}
