package templates

// AccountDesk is the former name of AccountsView.
//
// Deprecated: Use AccountsView.
type AccountDesk = AccountsView

// ProposalDesk is the former name of ProposalView.
//
// Deprecated: Use ProposalView.
type ProposalDesk = ProposalView
