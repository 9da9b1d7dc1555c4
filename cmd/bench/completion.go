package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// complete asks for all the members of a package, in a half-written line of a solution to has-two-pair.
func (s *server) complete(ctx context.Context, solution string) error {
	above, below, _ := strings.Cut(solution, "\treturn ")
	above += "\tif slices."
	body, err := json.Marshal(map[string]any{"code": above + "\n\treturn " + below, "offset": len(above), "problem": "has-two-pair"})
	if err != nil {
		return err
	}
	answer, err := s.request(ctx, http.MethodPost, "/api/v1/complete", body)
	if err == nil && !strings.Contains(string(answer), `"label":"Contains"`) {
		err = fmt.Errorf("completion gave %.300s", answer)
	}
	return err
}
