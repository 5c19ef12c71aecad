package fakegoogle

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Vertex is Vertex AI.
const Vertex API = "aiplatform"

// A Model returns the text of its answer to a prompt. With "", the prompt is blocked, as by a safety filter.
type Model func(prompt string) string

// PutModel publishes a model in every project and location.
func (s *Server) PutModel(name string, model Model) { s.locked(func() { s.models[name] = model }) }

// Prompts returns what the models have been asked, oldest first.
func (s *Server) Prompts() (prompts []string) {
	s.locked(func() { prompts = slices.Clone(s.prompts) })
	return prompts
}

type modelContent struct {
	Role  string      `json:"role,omitempty"`
	Parts []modelPart `json:"parts"`
}

type modelPart struct {
	Text    string `json:"text"`
	Thought bool   `json:"thought,omitempty"`
}

// A modelRequest has those fields of GenerateContentRequest that are served. Any other is refused, tools included.
type modelRequest struct {
	SystemInstruction modelContent   `json:"systemInstruction"`
	Contents          []modelContent `json:"contents"`
	GenerationConfig  struct {
		MaxOutputTokens int `json:"maxOutputTokens"`
		ResponseFormat  []struct {
			Text struct {
				MimeType string `json:"mimeType"`
				// Schema is a JSON Schema, whose types are in lower case.
				Schema struct {
					Type                 string                     `json:"type"`
					Properties           map[string]json.RawMessage `json:"properties"`
					Required             []string                   `json:"required"`
					AdditionalProperties bool                       `json:"additionalProperties"`
				} `json:"schema"`
			} `json:"text"`
		} `json:"responseFormat"`
	} `json:"generationConfig"`
}

type modelCandidate struct {
	Content      modelContent `json:"content"`
	FinishReason string       `json:"finishReason"`
}

func (s *Server) serveVertex() {
	const pattern = "POST /v1/projects/{project}/locations/{location}/publishers/google/models/{target}"
	s.handle(Vertex, "models.generateContent", pattern, func(w http.ResponseWriter, r *http.Request) {
		name, isGenerate := strings.CutSuffix(r.PathValue("target"), ":generateContent")
		var model Model
		s.locked(func() { model = s.models[name] })
		if !isGenerate || model == nil {
			fail(w, http.StatusNotFound, "Publisher Model "+name+" was not found")
			return
		}
		prompt, err := readPrompt(r)
		if err != nil {
			fail(w, http.StatusBadRequest, err.Error())
			return
		}
		s.locked(func() { s.prompts = append(s.prompts, prompt) })
		answer := model(prompt)
		if answer == "" {
			reply(w, map[string]map[string]string{"promptFeedback": {"blockReason": "SAFETY"}})
			return
		}
		parts := []modelPart{{Text: "Reading the logs.", Thought: true}, {Text: answer}}
		reply(w, map[string][]modelCandidate{"candidates": {{modelContent{"model", parts}, "STOP"}}})
	})
}

// readPrompt checks a request for one turn, and returns the user's text.
func readPrompt(r *http.Request) (string, error) {
	var request modelRequest
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil || r.Header.Get("Content-Type") != "application/json" {
		return "", errors.Join(errors.New("invalid JSON payload"), err)
	}
	isOneUserTurn := len(request.Contents) == 1 && request.Contents[0].Role == "user"
	if !isOneUserTurn || len(request.Contents[0].Parts) != 1 {
		return "", errors.New("contents must be one turn of the user's, with one part")
	}
	for _, format := range request.GenerationConfig.ResponseFormat {
		schema := format.Text.Schema
		if format.Text.MimeType != "APPLICATION_JSON" || schema.Type != "object" {
			return "", errors.New("a schema needs the type object, and the mimeType APPLICATION_JSON")
		}
		for _, name := range schema.Required {
			if schema.Properties[name] == nil {
				return "", fmt.Errorf("the required property %s is not defined", name)
			}
		}
	}
	if prompt := request.Contents[0].Parts[0].Text; prompt != "" {
		return prompt, nil
	}
	return "", errors.New("a part must have text")
}
