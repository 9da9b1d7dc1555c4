package classroom

// MarkText is the answer's mark as a teacher types it, or nothing if it has none.
func (a AnswerVersion) MarkText() string {
	if !a.Marked {
		return ""
	}
	return a.Mark.String()
}
