openapi: 3.0.3
info:
  title: Fore
  version: "1"
  description: >-
    A judge for small problems in Go. Bodies are JSON of at most 1 MiB, and code is at most 64 KiB.
    A GET with a problem's former slug is a 301 to its present one. Other methods work under either.
  license: {name: MIT}
servers:
  - url: /api/v1
security:
  - token: []

paths:
  /openapi.json:
    get:
      operationId: getOpenAPI
      tags: [Tools]
      summary: This document
      security: [{}, {token: []}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/OpenAPI"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems:
    get:
      operationId: listProblems
      tags: [Problems]
      summary: The public problems, in track order
      security: [{}, {token: []}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Problems"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: getProblem
      tags: [Problems]
      summary: A problem with its starter and visible tests
      security: [{}, {token: []}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/workspace:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: getWorkspace
      tags: [Problems]
      summary: A problem's visible tests as Go, from which judge get makes a folder
      security: [{}, {token: []}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Workspace"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /assignments:
    get:
      operationId: listAssignments
      tags: [Problems]
      summary: What your classes have set you, with your own deadlines and points
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Assignments"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/run:
    parameters: [{$ref: "#/components/parameters/slug"}]
    post:
      operationId: run
      tags: [Problems]
      summary: Run the visible tests
      description: Any verdict is a 200. Nothing is recorded. If the result has a check, the Location header holds its path.
      parameters:
        - $ref: "#/components/parameters/quick"
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /checks/{check}:
    parameters: [{name: check, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getCheck
      tags: [Problems]
      summary: The compiler's word on a quick run
      description: 404 for another user's check, and for one that the server has forgotten, as after a restart.
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/wait"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Check"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/trace:
    parameters: [{$ref: "#/components/parameters/slug"}]
    post:
      operationId: trace
      tags: [Problems]
      summary: Record one test, step by step
      description: Any verdict is a 200. It counts as a run, and nothing is stored.
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TraceRequest"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Trace"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/submit:
    parameters: [{$ref: "#/components/parameters/slug"}]
    post:
      operationId: submit
      tags: [Problems]
      summary: Judge on all tests, and record
      description: Any verdict is a 200. The Location header holds the submission's path.
      parameters:
        - $ref: "#/components/parameters/quick"
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Code"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/advice:
    parameters: [{$ref: "#/components/parameters/slug"}]
    post:
      operationId: advise
      tags: [Problems]
      summary: Up to three notes from go vet and modernize
      description: 403 until you have solved the problem, and 400 for code that it would refuse. Nothing is run or recorded.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Code"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Advice"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/submissions:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: listSubmissions
      tags: [Problems]
      summary: Your submissions, newest first
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Submissions"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /submissions/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getSubmission
      tags: [Problems]
      summary: One of your submissions
      parameters:
        - $ref: "#/components/parameters/wait"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /submissions/{id}/shrink:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: shrinkSubmission
      tags: [Problems]
      summary: The smallest input on which one of your submissions fails
      description: The submission's result, with the smallest case that was found in place of a failed test that has a case. It takes a few seconds, and changes nothing.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /trace:
    post:
      operationId: traceProgram
      tags: [Tools]
      summary: Record a whole program, step by step
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Program"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Trace"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /eval:
    post:
      operationId: eval
      tags: [Tools]
      summary: Run a package main
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Program"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Execution"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /score:
    post:
      operationId: score
      tags: [Tools]
      summary: Golf scores
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Code"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Scored"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /format:
    post:
      operationId: format
      tags: [Tools]
      summary: gofmt
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Code"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Formatted"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /complete:
    post:
      operationId: complete
      tags: [Tools]
      summary: What may be typed at a place in half-written code
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Cursor"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Completions"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /hover:
    post:
      operationId: hover
      tags: [Tools]
      summary: The declaration and documentation of the name at a place
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Cursor"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Hovered"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /signature:
    post:
      operationId: signature
      tags: [Tools]
      summary: The signature of the call around a place
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Cursor"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Called"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/solutions:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: listSolutions
      tags: [Solutions]
      summary: One solution from each group that differs only in names and layout
      description: 403 until you have solved the problem.
      parameters:
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Solutions"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getSolution
      tags: [Solutions]
      summary: One solution
      description: 403 until you have solved the problem.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Solution"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}/alike:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: listAlike
      tags: [Solutions]
      summary: Every member of a solution's group
      description: 403 until you have solved the problem.
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Solutions"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/challenges:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: listChallenges
      tags: [Solutions]
      summary: The cases that challenges have added to a problem, oldest first
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Challenges"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}/challenge:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getChallengeTerms
      tags: [Solutions]
      summary: What input a solution can be challenged with, or why it cannot be
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ChallengeTerms"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: challenge
      tags: [Solutions]
      summary: Challenge another's solution with an input
      description: An input that cannot be read or breaks a rule gets 400, one that is too large or costly 413, and one that is or was a case 409.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewChallenge"}}}}
      responses:
        "200": {description: The solution got it right, content: {application/json: {schema: {$ref: "#/components/schemas/ChallengeOutcome"}}}}
        "201": {description: The input is now a case, content: {application/json: {schema: {$ref: "#/components/schemas/ChallengeOutcome"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}/vote:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      operationId: vote
      tags: [Solutions]
      summary: Vote for another's solution
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: unvote
      tags: [Solutions]
      summary: Take your vote back
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}/withdrawal:
    parameters:
      - $ref: "#/components/parameters/id"
      - {name: all, in: query, description: "Take in all of your solutions to the problem.", schema: {type: boolean}}
    put:
      operationId: withdraw
      tags: [Solutions]
      summary: Withdraw your solution
      description: Those of yours that differ only in names and layout go with it.
      responses:
        "204":
          description: Done
          headers:
            Link: {description: "Each solution of yours that others now see in its place, as a successor-version.", schema: {type: string}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: restore
      tags: [Solutions]
      summary: Restore your solution
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/comments:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: listProblemComments
      tags: [Comments]
      summary: Comments on a problem, oldest first
      description: 403 until you have solved the problem.
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Comments"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: commentOnProblem
      tags: [Comments]
      summary: Comment on a problem
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewComment"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /solutions/{id}/comments:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: listSolutionComments
      tags: [Comments]
      summary: Comments on a solution, oldest first
      description: 403 until you have solved the problem.
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Comments"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: commentOnSolution
      tags: [Comments]
      summary: Comment on a solution
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewComment"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /comments/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    delete:
      operationId: deleteComment
      tags: [Comments]
      summary: Delete your comment
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /problems/{slug}/rating:
    parameters: [{$ref: "#/components/parameters/slug"}]
    get:
      operationId: getRatings
      tags: [Comments]
      summary: Votes on a problem's quality and difficulty
      description: 403 until you have solved the problem.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Ratings"}}}}
        default: {$ref: "#/components/responses/Failure"}
    put:
      operationId: rate
      tags: [Comments]
      summary: Cast or change your votes on a problem
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/RatingChange"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Ratings"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /leaderboard:
    get:
      operationId: getLeaderboard
      tags: [People]
      summary: A page of a board
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /weeks:
    get:
      operationId: listWeeks
      tags: [People]
      summary: The holes of this week and of past ones, newest first
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Weeks"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /weeks/{week}:
    parameters: [{name: week, in: path, required: true, description: "Any date of the week, such as 2026-12-28, or `current`.", schema: {type: string}}]
    get:
      operationId: getWeek
      tags: [People]
      summary: A week's hole, with a page of its board
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/WeekBoard"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /users/{name}:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      operationId: getProfile
      tags: [People]
      summary: A profile
      security: [{}, {token: []}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /users/{name}/followers:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      operationId: listFollowers
      tags: [People]
      summary: The names of a user's followers, newest account first
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Followers"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /users/{name}/follow:
    parameters: [{$ref: "#/components/parameters/name"}]
    put:
      operationId: follow
      tags: [People]
      summary: Follow a user
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: unfollow
      tags: [People]
      summary: Stop following
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /notifications:
    get:
      operationId: listNotifications
      tags: [Inbox]
      summary: Your notifications, newest first
      description: Listing marks nothing as read.
      parameters:
        - {name: show, in: query, schema: {type: string, enum: [all, unread], default: all}}
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Notifications"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /notifications/read:
    post:
      operationId: readNotifications
      tags: [Inbox]
      summary: Mark notifications as read, up to the newest that you have seen
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ReadThrough"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /notifications/{id}/read:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: readNotification
      tags: [Inbox]
      summary: Mark one notification as read
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /notifications/muted/{kind}:
    parameters: [{name: kind, in: path, required: true, schema: {$ref: "#/components/schemas/NotificationKind"}}]
    put:
      operationId: muteNotifications
      tags: [Inbox]
      summary: Mute a kind of notification
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: unmuteNotifications
      tags: [Inbox]
      summary: Hear of it again
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /signup:
    post:
      operationId: signUp
      tags: [Account]
      summary: Create an account, and get a token
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /login:
    post:
      operationId: logIn
      tags: [Account]
      summary: Trade a password for a new token
      security: [{}, {token: []}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /token:
    delete:
      operationId: logOut
      tags: [Account]
      summary: Revoke the token that this request carries
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /me:
    get:
      operationId: getMe
      tags: [Account]
      summary: Your account
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Me"}}}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteMe
      tags: [Account]
      summary: Delete your account
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Confirmation"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /me/export:
    get:
      operationId: exportMe
      tags: [Account]
      summary: All of your data
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /me/drafts:
    get:
      operationId: listDrafts
      tags: [Account]
      summary: Your drafts of some code or of a written answer, newest first
      parameters:
        - {name: subject, in: query, required: true, schema: {$ref: "#/components/schemas/DraftSubject"}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TextDrafts"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /me/drafts/{id}:
    parameters:
      - {name: id, in: path, required: true, description: A random name of your choosing., schema: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$"}}
    put:
      operationId: saveDraft
      tags: [Account]
      summary: Add a draft, or bring it up to date
      description: >-
        The highest revision's text stands, and so does the highest closed, in whatever order requests arrive.
        To go on from another program's draft, close it and begin a new one. The server keeps 20 drafts of a
        subject, and 2,000 drafts or 8 MiB for a user. The oldest closed ones make room; with none left it answers 409.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TextDraftChange"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /me/password:
    put:
      operationId: changePassword
      tags: [Account]
      summary: Change your password, and end your browsers' sessions
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PasswordChange"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /me/sharing:
    put:
      operationId: share
      tags: [Account]
      summary: Show your solutions to other solvers
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: unshare
      tags: [Account]
      summary: Hide your solutions
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /me/tokens:
    get:
      operationId: listTokens
      tags: [Account]
      summary: Your tokens
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /me/tokens/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    delete:
      operationId: revokeToken
      tags: [Account]
      summary: Revoke a token
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /proposals:
    get:
      operationId: listProposals
      tags: [Proposals]
      summary: Your proposals
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposals"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: createProposal
      tags: [Proposals]
      summary: Check and save a new proposal
      description: A draft is saved whatever the check finds.
      parameters:
        - {name: slug, in: query, description: "With a zip. By default, the name of its problem file.", schema: {type: string}}
        - {name: send, in: query, description: "With a zip: ask for review.", schema: {type: boolean}}
      requestBody:
        required: true
        description: A zip of the problem's folder, of up to 32 MiB, replaces the text and the files. JSON leaves the files as they are.
        content:
          application/json: {schema: {$ref: "#/components/schemas/Draft"}}
          application/zip: {schema: {type: string, format: binary}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /proposals/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getProposal
      tags: [Proposals]
      summary: A proposal
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
    put:
      operationId: reviseProposal
      tags: [Proposals]
      summary: Check and save a new revision
      description: A revision that is live stays so until this one is approved.
      parameters:
        - {name: revision, in: query, description: "With a zip: the revision that you edited.", schema: {type: integer}}
        - {name: slug, in: query, description: "With a zip. By default, the name of its problem file.", schema: {type: string}}
        - {name: send, in: query, description: "With a zip: ask for review.", schema: {type: boolean}}
      requestBody:
        required: true
        description: A zip of the problem's folder, of up to 32 MiB, replaces the text and the files. JSON leaves the files as they are.
        content:
          application/json: {schema: {$ref: "#/components/schemas/Draft"}}
          application/zip: {schema: {type: string, format: binary}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteProposal
      tags: [Proposals]
      summary: Delete a proposal that is not live
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /proposals/{id}/discard:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: discardRevision
      tags: [Proposals]
      summary: Go back to the revision that was last approved
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /proposals/{id}/zip:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getProposalZip
      tags: [Proposals]
      summary: A proposal with its files, as a zip
      responses:
        "200": {description: OK, content: {application/zip: {schema: {type: string, format: binary}}}}
        default: {$ref: "#/components/responses/Failure"}
  /proposals/{id}/file:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getProposalFile
      tags: [Proposals]
      summary: One of a proposal's files
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK
          content:
            text/plain: {schema: {type: string}}
            image/*: {schema: {type: string, format: binary}}
            application/octet-stream: {schema: {type: string, format: binary}}
        default: {$ref: "#/components/responses/Failure"}
  /classes:
    get:
      operationId: listClasses
      tags: [Classes]
      summary: The classes that you teach or attend
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Classes"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: createClass
      tags: [Classes]
      summary: Make a class that you own
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ClassName"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/join:
    post:
      operationId: joinClass
      tags: [Classes]
      summary: Join a class as a student
      description: Its staff will see your submissions to the problems that they assign, earlier ones too.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/JoinCode"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: getClass
      tags: [Classes]
      summary: A class
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
    patch:
      operationId: renameClass
      tags: [Classes]
      summary: Rename a class
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ClassName"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteClass
      tags: [Classes]
      summary: Delete a class with all that is in it
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/copy:
    parameters: [{$ref: "#/components/parameters/class"}]
    post:
      operationId: copyClass
      tags: [Classes]
      summary: Copy a class for another term
      description: The copy has the private problems, and the assignments as drafts. Nobody else is in it.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Copy"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/archive:
    parameters: [{$ref: "#/components/parameters/class"}]
    post:
      operationId: archiveClass
      tags: [Classes]
      summary: Archive a class, so that nothing in it changes
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/restore:
    parameters: [{$ref: "#/components/parameters/class"}]
    post:
      operationId: restoreClass
      tags: [Classes]
      summary: Restore an archived class
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Class"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/staff:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: listStaff
      tags: [Classes]
      summary: The owner, co-teachers and assistants
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Staff"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/students:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: listStudents
      tags: [Classes]
      summary: The students with their real names, and who on the roster has not joined
      description: For the staff only.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/People"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/students/{student}:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/student"}]
    delete:
      operationId: removeStudent
      tags: [Classes]
      summary: Remove a student, who then cannot join again
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/students/{student}/readmit:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/student"}]
    post:
      operationId: readmitStudent
      tags: [Classes]
      summary: Let a removed student join again
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/students/{student}/match:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/student"}]
    put:
      operationId: matchStudent
      tags: [Classes]
      summary: Say which entry of the roster a student is
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: unmatchStudent
      tags: [Classes]
      summary: Free a student's entry of the roster
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/roster:
    parameters: [{$ref: "#/components/parameters/class"}]
    post:
      operationId: mergeRoster
      tags: [Classes]
      summary: Merge a CSV file into the roster
      parameters:
        - {name: dry_run, in: query, description: "Say what would change, and save nothing.", schema: {type: boolean}}
        - {name: drop, in: query, description: "Delete the entries that the file lacks and that no account is matched to.", schema: {type: boolean}}
      requestBody: {required: true, content: {text/csv: {schema: {type: string}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RosterChange"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/roster/{entry}:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/entry"}]
    delete:
      operationId: deleteRosterEntry
      tags: [Classes]
      summary: Delete an entry of the roster
      description: A student who was matched to it stays in the class.
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/grades:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: getClassGrades
      tags: [Classes]
      summary: Totals on the published assignments
      description: A student gets only their own, less what is held back.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassGrades"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/grades.csv:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: getClassCSV
      tags: [Classes]
      summary: The totals as a spreadsheet
      responses:
        "200": {description: OK, content: {text/csv: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/problems:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: listClassProblems
      tags: [Classes]
      summary: The private problems
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassProblems"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/problems/{name}:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/problemName"}]
    get:
      operationId: getClassProblem
      tags: [Classes]
      summary: The source of a private problem
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassProblemSource"}}}}
        default: {$ref: "#/components/responses/Failure"}
    put:
      operationId: putClassProblem
      tags: [Classes]
      summary: Check a private problem, and create or replace it
      description: A zip replaces the files, and JSON keeps them. A problem that is the same as the stored one is neither checked nor saved.
      parameters:
        - {name: dry_run, in: query, description: "Check it, and save nothing.", schema: {type: boolean}}
        - {name: revision, in: query, description: "Refuse with 409 if another than this is stored.", schema: {type: string}}
        - {name: formerly, in: query, description: "The problem to rename, if none has this name.", schema: {type: string}}
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ProblemText"}}, application/zip: {schema: {type: string, format: binary}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SavedProblem"}}}}
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/SavedProblem"}}}}
        default: {description: "A refusal, with what the check found.", content: {application/json: {schema: {$ref: "#/components/schemas/RefusedProblem"}}}}
    delete:
      operationId: deleteClassProblem
      tags: [Classes]
      summary: Delete a private problem that no assignment has
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/problems/{name}/zip:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/problemName"}]
    get:
      operationId: getClassProblemZip
      tags: [Classes]
      summary: A private problem with its files
      responses:
        "200": {description: OK, content: {application/zip: {schema: {type: string, format: binary}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments:
    parameters: [{$ref: "#/components/parameters/class"}]
    get:
      operationId: listClassAssignments
      tags: [Classes]
      summary: A class's assignments in order
      description: Only the staff get drafts.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignments"}}}}
        default: {$ref: "#/components/responses/Failure"}
    post:
      operationId: createAssignment
      tags: [Classes]
      summary: Add a draft
      description: It needs a title, due and zone.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentChange"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    get:
      operationId: getAssignment
      tags: [Classes]
      summary: An assignment
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
    patch:
      operationId: updateAssignment
      tags: [Classes]
      summary: Change the fields that are sent
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentChange"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteAssignment
      tags: [Classes]
      summary: Delete an assignment with its answers and marks
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/publish:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: publishAssignment
      tags: [Classes]
      summary: Show a draft to the students
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/move:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: moveAssignment
      tags: [Classes]
      summary: Swap an assignment with its neighbour
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Move"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/copy:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: copyAssignment
      tags: [Classes]
      summary: Copy an assignment as a draft
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Copy"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/parts:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: addPart
      tags: [Classes]
      summary: Add a problem or a question as the last part
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PartChange"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/parts/{part}:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/part"}]
    patch:
      operationId: updatePart
      tags: [Classes]
      summary: Change the fields that are sent
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PartChange"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deletePart
      tags: [Classes]
      summary: Delete a part with its answers
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/parts/{part}/move:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/part"}]
    post:
      operationId: movePart
      tags: [Classes]
      summary: Swap a part with its neighbour
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Move"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/parts/{part}/answers:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/part"}]
    post:
      operationId: handIn
      tags: [Classes]
      summary: Hand in a version of your written answer
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/AnswerText"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/grades:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    get:
      operationId: getGrades
      tags: [Classes]
      summary: The grades on an assignment
      description: A student gets only their own, less what is held back.
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Grades"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/grades.csv:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    get:
      operationId: getAssignmentCSV
      tags: [Classes]
      summary: The grades as a spreadsheet
      responses:
        "200": {description: OK, content: {text/csv: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/submissions.zip:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    get:
      operationId: getSubmissionsZip
      tags: [Classes]
      summary: All that the students have handed in
      responses:
        "200": {description: OK, content: {application/zip: {schema: {type: string, format: binary}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/answers:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    get:
      operationId: listAnswers
      tags: [Classes]
      summary: Every version of the written answers, oldest first
      description: A student gets only their own.
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Answers"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/answers/{answer}/mark:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/answer"}]
    put:
      operationId: markAnswer
      tags: [Classes]
      summary: Change an answer's mark, its feedback or both
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Mark"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/students/{student}/parts/{part}/override:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/student"}, {$ref: "#/components/parameters/part"}]
    put:
      operationId: override
      tags: [Classes]
      summary: Set a student's points for a part
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: removeOverride
      tags: [Classes]
      summary: Give the student what they earned again
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/students/{student}/extension:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}, {$ref: "#/components/parameters/student"}]
    put:
      operationId: extend
      tags: [Classes]
      summary: Give a student a deadline of their own
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Deadline"}}}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: endExtension
      tags: [Classes]
      summary: Take an extension away
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/hold:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: holdMarks
      tags: [Classes]
      summary: Keep marks, feedback and overrides from the students
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /classes/{class}/assignments/{assignment}/release:
    parameters: [{$ref: "#/components/parameters/class"}, {$ref: "#/components/parameters/assignment"}]
    post:
      operationId: releaseMarks
      tags: [Classes]
      summary: Show the students what was held back
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ClassAssignment"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/proposals:
    get:
      operationId: listPendingProposals
      tags: [Moderation]
      summary: Proposals that await a decision
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposals"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/proposals/{id}/approve:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: approveProposal
      tags: [Moderation]
      summary: Publish a proposal
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/proposals/{id}/return:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: returnProposal
      tags: [Moderation]
      summary: Return a proposal, or take a live one down
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/proposals/{id}/reinstate:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: reinstateProposal
      tags: [Moderation]
      summary: Put back a problem that was taken down
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/published:
    get:
      operationId: listPublishedProposals
      tags: [Moderation]
      summary: Proposals as they were last approved, those taken down first
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Proposals"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/challenges:
    get:
      operationId: listRecentChallenges
      tags: [Moderation]
      summary: All challenges, newest first
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Challenges"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/challenges/{id}/take-back:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: takeBackChallenge
      tags: [Moderation]
      summary: Take a case back for good, and restore what it overturned
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TakeBack"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Challenge"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/comments:
    get:
      operationId: listRecentComments
      tags: [Moderation]
      summary: All comments, newest first
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Comments"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/comments/{id}/hidden:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      operationId: hideComment
      tags: [Moderation]
      summary: Hide a comment
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: showComment
      tags: [Moderation]
      summary: Show a comment again
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/users/{name}/suspension:
    parameters: [{$ref: "#/components/parameters/name"}]
    put:
      operationId: suspend
      tags: [Moderation]
      summary: Suspend an account
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: reinstate
      tags: [Moderation]
      summary: Lift a suspension
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/users/{name}/reset-link:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      operationId: issueResetLink
      tags: [Moderation]
      summary: Issue a password-reset link
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ResetLink"}}}}
        default: {$ref: "#/components/responses/Failure"}
  /moderation/disagreements:
    get:
      operationId: listDisagreements
      tags: [Moderation]
      summary: Code on which the engines disagreed
      parameters:
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/perPage"
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Disagreements"}}}}
        default: {$ref: "#/components/responses/Failure"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}

  parameters:
    slug: {name: slug, in: path, required: true, schema: {type: string}}
    id: {name: id, in: path, required: true, schema: {type: integer, format: int64}}
    name: {name: name, in: path, required: true, description: In any letter case., schema: {type: string}}
    class: {name: class, in: path, required: true, schema: {type: integer, format: int64}}
    assignment: {name: assignment, in: path, required: true, schema: {type: integer, format: int64}}
    part: {name: part, in: path, required: true, schema: {type: integer, format: int64}}
    answer: {name: answer, in: path, required: true, schema: {type: integer, format: int64}}
    student: {name: student, in: path, required: true, schema: {type: integer, format: int64}}
    entry: {name: entry, in: path, required: true, schema: {type: integer, format: int64}}
    problemName: {name: name, in: path, required: true, description: A private problem's short name., schema: {type: string}}
    page: {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
    perPage: {name: per_page, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 50}}
    board: {name: board, in: query, schema: {type: string, enum: [overall, solved, golf], default: overall}}
    sort: {name: sort, in: query, schema: {type: string, enum: [golf, chars, steps, votes, date], default: golf}}
    from: {name: from, in: query, schema: {type: string, enum: [everyone, following], default: everyone}}
    quick: {name: quick, in: query, description: "Answer with the interpreter's wrong answer or panic at once, and have the compiler check it afterwards.", schema: {type: boolean, default: false}}
    wait: {name: wait, in: query, description: Wait up to 20 seconds for the compiler's confirmation., schema: {type: boolean, default: false}}

  responses:
    Failure:
      description: A refusal. With 429 and 503, Retry-After gives the seconds to wait.
      content: {application/json: {schema: {$ref: "#/components/schemas/Failure"}}}

  schemas:
    OpenAPI: {type: object}
    Verdict:
      type: string
      enum: [accepted, wrong_answer, compile_error, forbidden, runtime_error, time_limit, memory_limit, output_limit, unsupported, judge_error]
    Difficulty: {type: string, enum: [trivial, easy, medium, hard]}
    Failure:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/Error"}
    Error:
      type: object
      required: [code, message]
      properties:
        code: {type: string, enum: [invalid, unauthorized, forbidden, not_found, method_not_allowed, conflict, too_large, rate_limited, unavailable, internal]}
        message: {type: string}
    Problems:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/ProblemSummary"}}
    ProblemSummary:
      type: object
      required: [slug, title, difficulty, tags, track, solvers, solved]
      properties:
        slug: {type: string}
        title: {type: string}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        tags: {type: array, items: {type: string}}
        track: {type: string}
        author: {type: string}
        solvers: {type: integer}
        par: {$ref: "#/components/schemas/Par"}
        solved: {type: boolean, description: "You have solved it."}
    Problem:
      type: object
      required: [slug, title, difficulty, tags, track, solvers, solved, statement, hints, signature, blank, forbid, starter, tests]
      properties:
        slug: {type: string}
        title: {type: string}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        tags: {type: array, items: {type: string}}
        track: {type: string}
        author: {type: string}
        solvers: {type: integer}
        par: {$ref: "#/components/schemas/Par"}
        solved: {type: boolean}
        statement: {type: string, description: "Markdown, with $math$."}
        hints: {type: array, items: {type: string}}
        images: {type: object, additionalProperties: {type: string}, description: "The address of each image in the statement and hints, by its path there."}
        signature: {type: string}
        blank: {type: boolean, description: "A solution is one expression, which takes the place of each __."}
        provided: {type: string, description: "Declarations that a solution may use."}
        test_files: {type: array, items: {$ref: "#/components/schemas/TestFile"}, description: "The visible Go test files, if such files grade the problem."}
        writes_tests: {type: boolean, description: "A solution is tests of what the signature declares."}
        driver: {type: string, description: "The function that the tests call."}
        forbid: {type: array, items: {type: string}}
        starter: {type: string}
        tests: {type: array, items: {$ref: "#/components/schemas/Example"}}
    Example:
      type: object
      required: [call, want]
      properties:
        name: {type: string}
        call: {type: string}
        want: {type: string}
        blocks: {$ref: "#/components/schemas/Blocks"}
    Workspace:
      type: object
      description: Its Go is declarations and expressions, whose imports may be left out.
      required: [slug, title, statement, hints, forbid, require, blank, starter, provided, driver, helpers, checker, compare, tests]
      properties:
        slug: {type: string}
        title: {type: string}
        statement: {type: string}
        hints: {type: array, items: {type: string}}
        images: {type: array, items: {$ref: "#/components/schemas/WorkspaceImage"}}
        forbid: {type: array, items: {type: string}}
        require: {type: array, items: {type: string}}
        blank: {type: boolean}
        starter: {type: string}
        provided: {type: string}
        test_files: {type: array, items: {$ref: "#/components/schemas/TestFile"}, description: "The visible Go test files, if such files grade the problem."}
        tested_signature: {type: string, description: "What the tests test, if a solution is tests."}
        driver: {type: string}
        helpers: {type: string, description: "Only those of the author's helpers that the rest uses."}
        checker: {type: string, description: "Declares func Check, if a test is decided by it."}
        compare: {$ref: "#/components/schemas/Comparison"}
        tests: {type: array, items: {$ref: "#/components/schemas/WorkspaceTest"}}
        program: {$ref: "#/components/schemas/ProgramComparison"}
    ProgramComparison:
      type: object
      description: Present if the solution is a whole program, whose tests have stdin and no expr.
      required: [exact, any_case, relative, absolute, checker_takes_want]
      properties:
        exact: {type: boolean}
        any_case: {type: boolean}
        relative: {type: number}
        absolute: {type: number}
        checker_takes_want: {type: boolean}
    WorkspaceImage:
      type: object
      required: [path, data]
      properties:
        path: {type: string, description: "As the statement or a hint gives it."}
        data: {type: string, format: byte}
    Comparison:
      type: object
      required: [relative, absolute, any_order, any_order_deep, error_messages]
      properties:
        relative: {type: number}
        absolute: {type: number}
        any_order: {type: boolean}
        any_order_deep: {type: boolean}
        error_messages: {type: boolean}
    WorkspaceTest:
      type: object
      required: [name, call, expr, args, results, decided_by, repeat]
      properties:
        name: {type: string}
        call: {type: string, description: "For people, and may be cut short."}
        expr: {type: string}
        args: {type: array, items: {type: string}, description: "What Check takes before the results."}
        results: {type: array, items: {$ref: "#/components/schemas/WantedResult"}}
        decided_by: {type: string, enum: [answer, checker, server]}
        repeat: {type: integer}
        stdin: {type: string, description: "A program's input. Left out if the test is too large to send."}
        stdout: {type: string}
    WantedResult:
      type: object
      required: [type, want]
      properties:
        type: {type: string}
        want: {type: string, description: "Empty if there is no answer to show."}
    Assignments:
      type: object
      required: [assignments]
      properties:
        assignments: {type: array, items: {$ref: "#/components/schemas/Assignment"}}
    Assignment:
      type: object
      required: [class, title, due, closes, parts]
      properties:
        class: {type: string}
        title: {type: string}
        due: {type: string, format: date-time}
        closes: {type: string, format: date-time, description: "When late work stops counting."}
        parts: {type: array, items: {$ref: "#/components/schemas/AssignmentPart"}}
    AssignmentPart:
      type: object
      required: [slug, title, done, earned, points]
      properties:
        slug: {type: string, description: "Empty for a written question."}
        title: {type: string}
        done: {type: boolean}
        earned: {type: number}
        points: {type: number}
    Classes:
      type: object
      required: [classes]
      properties:
        classes: {type: array, items: {$ref: "#/components/schemas/Class"}}
    Class:
      type: object
      required: [id, name, owner, role, students, assignments, archived]
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        owner: {type: string}
        role: {type: string, enum: [owner, teacher, assistant, student], description: "Your own."}
        students: {type: integer}
        assignments: {type: integer}
        archived: {type: boolean}
        join_code: {type: string, description: "Only for the owner and co-teachers."}
    ClassName:
      type: object
      required: [name]
      properties:
        name: {type: string}
    JoinCode:
      type: object
      required: [code]
      properties:
        code: {type: string}
    Copy:
      type: object
      properties:
        name: {type: string, description: "The new class's name, or the new assignment's title, which is by default the old one."}
        date: {type: string, description: "The day of the first new deadline, such as 2027-09-06."}
        shift_days: {type: integer, description: "In place of date: how many days every deadline moves."}
        class: {type: integer, format: int64, description: "Where an assignment goes. By default, its own class."}
    ClassAssignments:
      type: object
      required: [assignments]
      properties:
        assignments: {type: array, items: {$ref: "#/components/schemas/ClassAssignment"}}
    ClassAssignment:
      type: object
      required: [id, class, title, instructions, published, due, zone, late_days, penalty, daily, fresh_only, marks_held, points, parts]
      properties:
        id: {type: integer, format: int64}
        class: {type: integer, format: int64}
        title: {type: string}
        instructions: {type: string}
        published: {type: boolean}
        due: {type: string, format: date-time, description: "The class's deadline. A student's own is in their grades."}
        zone: {type: string}
        late_days: {type: integer}
        penalty: {type: integer}
        daily: {type: boolean}
        fresh_only: {type: boolean}
        marks_held: {type: boolean}
        points: {type: number}
        parts: {type: array, items: {$ref: "#/components/schemas/Part"}}
    Part:
      type: object
      required: [id, title, points, partial_credit, visible_share]
      properties:
        id: {type: integer, format: int64}
        title: {type: string}
        problem: {type: string}
        question: {type: string}
        points: {type: number}
        partial_credit: {type: boolean}
        visible_share: {type: integer}
    Deadline:
      type: object
      required: [due]
      properties:
        due: {type: string, description: "A time on the zone's clocks, such as 2027-03-15T23:59, or a moment in RFC 3339."}
        zone: {type: string, description: "By default, the assignment's."}
    AssignmentChange:
      type: object
      properties:
        title: {type: string}
        instructions: {type: string, description: "Markdown."}
        due: {type: string, description: "A time on the zone's clocks, such as 2027-03-15T23:59, or a moment in RFC 3339."}
        zone: {type: string, description: "Such as Europe/Berlin."}
        late_days: {type: integer}
        penalty: {type: integer, description: "The percentage that late work loses."}
        daily: {type: boolean, description: "The penalty is for each day begun."}
        fresh_only: {type: boolean, description: "Solutions from before publishing are ignored."}
    PartChange:
      type: object
      properties:
        problem: {type: string, description: "A slug."}
        question: {type: string, description: "In place of a problem. Markdown."}
        points: {type: number}
        partial_credit: {type: boolean}
        visible_share: {type: integer, description: "With partial credit, the percentage that the visible tests are worth if the problem has no groups."}
    Move:
      type: object
      required: [direction]
      properties:
        direction: {type: string, enum: [up, down]}
    Student:
      type: object
      required: [id, name]
      properties:
        id: {type: integer, format: int64}
        name: {type: string, description: "The account's."}
        real_name: {type: string, description: "From the roster, for the staff only, as are number and address."}
        number: {type: string}
        address: {type: string}
    People:
      type: object
      required: [enrolled, left, removed, waiting]
      properties:
        enrolled: {type: array, items: {$ref: "#/components/schemas/Member"}}
        left: {type: array, items: {$ref: "#/components/schemas/Member"}}
        removed: {type: array, items: {$ref: "#/components/schemas/Member"}}
        waiting: {type: array, items: {$ref: "#/components/schemas/RosterEntry"}, description: "Those on the roster whom no account is matched to."}
    Member:
      type: object
      required: [student, joined_at]
      properties:
        student: {$ref: "#/components/schemas/Student"}
        joined_at: {type: string, format: date-time}
        matched_by: {type: string, enum: [address, code, teacher], description: "Missing for someone who is not on the roster."}
    RosterEntry:
      type: object
      required: [real_name, number, address]
      properties:
        id: {type: integer, format: int64, description: "Missing among those that a file adds."}
        real_name: {type: string}
        number: {type: string}
        address: {type: string}
        code: {type: string, description: "The personal join code. Only in the list of students, and not for assistants."}
    RosterChange:
      type: object
      required: [added, changed, unchanged, kept, dropped, notes]
      properties:
        added: {type: array, items: {$ref: "#/components/schemas/RosterEntry"}}
        changed: {type: array, items: {$ref: "#/components/schemas/RosterEntry"}}
        unchanged: {type: integer}
        kept: {type: array, items: {$ref: "#/components/schemas/RosterEntry"}, description: "Those that the file lacks, and that stay."}
        dropped: {type: array, items: {$ref: "#/components/schemas/RosterEntry"}}
        notes: {type: array, items: {type: string}, description: "Which lines were left out, and why."}
    Match:
      type: object
      required: [entry]
      properties:
        entry: {type: integer, format: int64}
    Staff:
      type: object
      required: [staff]
      properties:
        staff: {type: array, items: {$ref: "#/components/schemas/StaffMember"}}
    StaffMember:
      type: object
      required: [id, name, role]
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        role: {type: string, enum: [owner, teacher, assistant]}
    ClassGrades:
      type: object
      required: [assignments, students]
      properties:
        assignments: {type: array, items: {$ref: "#/components/schemas/ClassAssignment"}}
        students: {type: array, items: {$ref: "#/components/schemas/StudentTotals"}}
    StudentTotals:
      type: object
      required: [student, totals, total]
      properties:
        student: {$ref: "#/components/schemas/Student"}
        totals: {type: array, items: {type: number}, description: "In the order of the assignments."}
        total: {type: number}
    Grades:
      type: object
      required: [marks_held, students]
      properties:
        marks_held: {type: boolean}
        students: {type: array, items: {$ref: "#/components/schemas/StudentGrades"}}
    StudentGrades:
      type: object
      required: [student, due, total, parts]
      properties:
        student: {$ref: "#/components/schemas/Student"}
        due: {type: string, format: date-time}
        total: {type: number}
        parts: {type: array, items: {$ref: "#/components/schemas/PartGrade"}}
    PartGrade:
      type: object
      required: [part, points, done, late, attempts, pending]
      properties:
        part: {type: integer, format: int64}
        points: {type: number, nullable: true, description: "Null for an answer that awaits its mark."}
        done: {type: boolean}
        late: {type: boolean}
        attempts: {type: integer}
        pending: {type: boolean, description: "A verdict or a mark is still to come."}
        counts: {type: integer, format: int64, description: "The submission or answer that earns most."}
        override: {$ref: "#/components/schemas/Override"}
    Override:
      type: object
      required: [points, reason]
      properties:
        points: {type: number}
        reason: {type: string}
    Answers:
      type: object
      required: [answers, page, more]
      properties:
        answers: {type: array, items: {$ref: "#/components/schemas/Answer"}}
        page: {type: integer}
        more: {type: boolean}
    Answer:
      type: object
      required: [id, part, student, text, received_at, mark, feedback]
      properties:
        id: {type: integer, format: int64}
        part: {type: integer, format: int64}
        student: {type: integer, format: int64}
        text: {type: string}
        received_at: {type: string, format: date-time}
        mark: {type: number, nullable: true}
        feedback: {type: string}
    AnswerText:
      type: object
      required: [text]
      properties:
        text: {type: string}
    Mark:
      type: object
      properties:
        mark: {type: number, nullable: true, description: "Null takes it away. A field that is left out stays as it is."}
        feedback: {type: string}
    ClassProblems:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/ClassProblem"}}
    ClassProblem:
      type: object
      required: [name, slug, title, saved_at, assigned, revision, digest]
      properties:
        name: {type: string}
        slug: {type: string}
        title: {type: string}
        saved_at: {type: string, format: date-time}
        assigned: {type: boolean}
        revision: {type: string, description: "New whenever it is saved."}
        digest: {type: string, description: "New only if its text or files differ."}
    ClassProblemSource:
      type: object
      required: [name, revision, yaml, files]
      properties:
        name: {type: string}
        revision: {type: string}
        yaml: {type: string}
        files: {type: array, items: {$ref: "#/components/schemas/ListedFile"}}
    ProblemText:
      type: object
      required: [yaml]
      properties:
        yaml: {type: string}
    SavedProblem:
      type: object
      required: [name, slug, change, rejudges, findings]
      properties:
        name: {type: string}
        slug: {type: string}
        change: {type: string, enum: [created, updated, unchanged]}
        rejudges: {type: boolean, description: "Its tests have changed, so submissions are judged again."}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    RefusedProblem:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/Error"}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Code:
      type: object
      required: [code]
      properties:
        code: {type: string}
    Run:
      type: object
      required: [code]
      properties:
        code: {type: string}
        args: {type: string, description: "Tests of your own: up to 20 calls in 16 KiB of Go, one to a line, such as Merge([]int{1}, nil). A call may be followed by == and its results."}
    Program:
      type: object
      required: [code]
      properties:
        code: {type: string}
        stdin: {type: string, description: "Its standard input, of at most 64 KiB."}
    Result:
      type: object
      required: [verdict, engine, seed, message, tests, diagnostics, score, hidden_cases, provisional, confirmed]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        engine: {type: string, description: "interp or native."}
        seed: {type: string, description: "Replays the cases with judge run --seed."}
        message: {type: string}
        tests: {type: array, items: {$ref: "#/components/schemas/Test"}, description: "Every visible test, then at most one failed hidden case."}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        own_tests: {type: array, items: {$ref: "#/components/schemas/Test"}, description: "One for each call in args, if the code compiles. They have no part in the verdict."}
        score: {anyOf: [{$ref: "#/components/schemas/Score"}, {$ref: "#/components/schemas/Nothing"}], description: "Null unless accepted."}
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}, description: "Only for a submission to a problem that has groups of tests."}
        share: {type: number, minimum: 0, maximum: 1, description: "With groups: how much of their weight was earned."}
        hidden_cases: {type: integer}
        provisional: {type: boolean}
        confirmed: {type: boolean, description: "The verdict is the compiler's own."}
        checking: {type: boolean, description: "This is the interpreter's rejection, which counts for nothing, and the compiler's word is to come. Only after quick=true, or for a submission while the compiler is away."}
        check: {type: string, description: "For a run that is being checked, the ID of its check."}
        concurrency: {type: string, description: "That accepted code passed the checks for data races and leaked goroutines, or why they could not be made. Absent if none was due."}
        challenge: {type: integer, description: "The challenge whose case rejects the code, which passes the problem's own."}
        large_cases_left: {type: integer, description: "How many large cases accepted code has not met, since it was interpreted."}
        pending: {type: string, description: "The checks that accepted code has yet to meet when it is confirmed. Until then it has only passed so far."}
        unchecked: {type: boolean, description: "One of those checks was not made, or not to its end."}
    Check:
      type: object
      required: [status, result]
      properties:
        status: {type: string, enum: [checking, done, dropped, failed], description: "A check is dropped when you send newer code, and fails if the judge has no room for it or breaks down."}
        result: {anyOf: [{$ref: "#/components/schemas/Result"}, {$ref: "#/components/schemas/Nothing"}], description: "Replaces the run's result. Null unless the check is done."}
    Group:
      type: object
      required: [name, weight, verdict]
      properties:
        name: {type: string}
        weight: {type: number}
        verdict: {$ref: "#/components/schemas/Verdict"}
    TestFile:
      type: object
      required: [name, text]
      properties:
        name: {type: string}
        text: {type: string}
    Test:
      type: object
      required: [call, passed, got, want]
      properties:
        name: {type: string, description: "What the test is about, if that is said."}
        call: {type: string}
        passed: {type: boolean}
        got: {type: string}
        want: {type: string}
        message: {type: string}
        output: {type: string}
        hidden: {type: boolean}
        args: {type: string, description: "Runs a hidden case or a test of your own again, when it is sent as args. Absent if the case is not shown whole."}
        case: {type: string, description: "Names a failed generated case, from which a smaller one can be looked for."}
        shrunk_from: {type: string, description: "The call that failed first, if this is a smaller one that fails too."}
        got_marks: {type: array, items: {$ref: "#/components/schemas/Span"}, description: "Where a long got differs from want."}
        want_marks: {type: array, items: {$ref: "#/components/schemas/Span"}}
        unjudged: {type: boolean, description: "A test of your own ran to its end, with nothing to say whether got is right."}
        large: {type: boolean, description: "A case that only compiled code meets. Its values are cut short."}
        not_run: {type: boolean}
        skipped: {type: boolean, description: "A Go test that skipped itself. It counts as passed."}
        count: {type: integer, description: "The row stands for this many Go tests, for which there was no room."}
        chart: {$ref: "#/components/schemas/Chart"}
        blocks: {$ref: "#/components/schemas/Blocks"}
    Span:
      type: object
      description: The bytes of a text, in UTF-8, from start up to end.
      required: [start, end]
      properties:
        start: {type: integer}
        end: {type: integer}
    Blocks:
      type: object
      description: A test line by line, for a program or a function that prints.
      properties:
        input: {$ref: "#/components/schemas/Block"}
        got: {$ref: "#/components/schemas/Block"}
        want: {$ref: "#/components/schemas/Block"}
    Block:
      type: object
      description: Text that a test read or printed. It may be an excerpt.
      required: [label, text]
      properties:
        label: {type: string, enum: [input, got, want, example], description: "An example is one right answer of many."}
        text: {type: string}
        skipped: {type: integer, description: "How many lines come before the text."}
        cut: {type: boolean, description: "More follows the text."}
        marked: {type: integer, description: "The line of the first difference, counting from 1 in the whole text."}
    Chart:
      type: object
      required: [title, samples, bars]
      properties:
        title: {type: string}
        samples: {type: integer}
        bars: {type: array, items: {$ref: "#/components/schemas/Bar"}}
    Bar:
      type: object
      required: [label, observed, expected]
      properties:
        label: {type: string}
        observed: {type: integer}
        expected: {type: number}
        failed: {type: boolean}
    Diagnostic:
      type: object
      required: [line, column, message]
      properties:
        line: {type: integer}
        column: {type: integer}
        message: {type: string}
    Score:
      type: object
      required: [golf, tokens, nesting, chars, steps]
      properties:
        golf: {type: integer}
        tokens: {type: integer}
        nesting: {type: integer}
        chars: {type: integer}
        par: {$ref: "#/components/schemas/Par"}
        to_par: {$ref: "#/components/schemas/ToPar"}
        steps: {type: integer, format: int64}
        steps_pending: {type: boolean, description: "With `quick`, steps are counted when the submission is confirmed, and are 0 until then."}
        steps_approximate: {type: boolean}
    Execution:
      type: object
      required: [verdict, engine, message, stdout, stderr, diagnostics]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        engine: {type: string}
        message: {type: string}
        stdout: {type: string}
        stderr: {type: string}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
    TraceRequest:
      type: object
      description: "It needs test or args."
      required: [code]
      properties:
        code: {type: string}
        test: {type: integer, description: "Counts from 0 in a result's tests."}
        args: {type: string, description: "One call as Go, in place of test."}
        submission: {type: integer, description: "Your submission whose result has test as a hidden case. The default is your latest."}
        seed: {type: string, description: "That of a run whose random numbers a visible test should get again."}
    Trace:
      type: object
      description: "Each step holds what has changed since the one before. docs/tracing.md says how to read it."
      required: [verdict, message, engine, types, steps, open]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        message: {type: string}
        engine: {type: string}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        test: {$ref: "#/components/schemas/Test"}
        provided: {type: string, description: The text to which provided lines refer.}
        notice: {type: string}
        types: {type: array, items: {$ref: "#/components/schemas/TraceType"}}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        open: {type: integer, description: The index of the step to show first.}
        skipped: {type: integer}
    Step:
      type: object
      required: [event, goroutine, line]
      properties:
        event: {type: string, enum: [call, line, return, wait, sync, panic, deadlock, stopped]}
        goroutine: {type: integer}
        line: {type: integer}
        provided: {type: boolean}
        column: {type: integer, description: "Where the statement or condition of a line or return step begins, in bytes from 1."}
        skipped: {type: integer, description: How many steps were left out just before this one.}
        stacks: {type: array, items: {$ref: "#/components/schemas/Stack"}}
        globals: {type: array, items: {$ref: "#/components/schemas/Variable"}}
        changes: {type: array, items: {$ref: "#/components/schemas/Change"}}
        freed: {type: array, items: {type: integer}}
        results: {type: array, items: {$ref: "#/components/schemas/TraceValue"}}
        operation: {$ref: "#/components/schemas/Operation"}
        output: {type: string}
        message: {type: string}
    Stack:
      type: object
      required: [goroutine, keep]
      properties:
        goroutine: {type: integer}
        keep: {type: integer}
        frames: {type: array, items: {$ref: "#/components/schemas/Frame"}}
        waiting: {$ref: "#/components/schemas/Operation"}
    Frame:
      type: object
      required: [call, function, line]
      properties:
        call: {type: integer}
        function: {type: string}
        line: {type: integer}
        provided: {type: boolean}
        variables: {type: array, items: {$ref: "#/components/schemas/Variable"}}
        omitted: {type: integer}
    Variable:
      type: object
      required: [name, object]
      properties:
        name: {type: string}
        object: {type: integer}
        captured: {type: boolean}
        shadowed: {type: boolean}
    Operation:
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [send, receive, close, select, go, sleep, lock, unlock, rlock, runlock, add, done, wait, signal, broadcast]}
        text: {type: string}
        "on": {$ref: "#/components/schemas/Address"}
        value: {$ref: "#/components/schemas/TraceValue"}
        closed: {type: boolean}
        holder: {type: integer}
        cases: {type: array, items: {$ref: "#/components/schemas/Operation"}}
    Change:
      type: object
      required: [object, value]
      properties:
        object: {type: integer}
        path: {type: array, items: {type: integer}}
        value: {$ref: "#/components/schemas/TraceValue"}
    Address:
      type: object
      required: [object]
      properties:
        object: {type: integer}
        path: {type: array, items: {type: integer}}
    TraceType:
      type: object
      required: [name, kind]
      properties:
        name: {type: string}
        kind: {type: string, enum: [text, struct, array, slice, pointer, map, channel, entries, buffer]}
        fields: {type: array, items: {type: string}}
    TraceValue:
      type: object
      required: [type]
      properties:
        type: {type: integer, description: An index into the trace's types.}
        text: {type: string}
        keys: {type: array, items: {$ref: "#/components/schemas/TraceValue"}}
        items: {type: array, items: {$ref: "#/components/schemas/TraceValue"}}
        more: {type: integer}
        to: {$ref: "#/components/schemas/Address"}
        offset: {type: integer}
        len: {type: integer}
        cap: {type: integer}
        closed: {type: boolean}
    Scored:
      type: object
      required: [score, diagnostics]
      properties:
        score: {anyOf: [{$ref: "#/components/schemas/GolfScore"}, {$ref: "#/components/schemas/Nothing"}]}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
    Nothing: {type: object, nullable: true, enum: [null], description: "Only null."}
    GolfScore:
      type: object
      required: [golf, tokens, nesting, chars]
      properties:
        golf: {type: integer}
        tokens: {type: integer}
        nesting: {type: integer}
        chars: {type: integer}
    Advice:
      type: object
      required: [notes]
      properties:
        notes: {type: array, items: {$ref: "#/components/schemas/AdviceNote"}}
    AdviceNote:
      type: object
      required: [check, tool, title, why, finding, lines, fix]
      properties:
        check: {type: string, description: The analyzer's name.}
        tool: {type: string, enum: [go vet, modernize]}
        title: {type: string, description: Markdown.}
        why: {type: string, description: Markdown.}
        finding: {type: string, description: The analyzer's own words.}
        lines: {type: array, items: {type: integer}}
        fix:
          type: object
          nullable: true
          description: Null where only the code's writer can know what was meant. Each fix starts from the code that was sent.
          required: [code, diff, golf_change]
          properties:
            code: {type: string, description: All of the code afterwards.}
            diff: {type: string, description: The change in the format of diff -u.}
            golf_change: {type: integer, description: What it adds to the golf score.}
    Formatted:
      type: object
      required: [code, diagnostics]
      properties:
        code: {type: string, nullable: true}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
    Cursor:
      type: object
      required: [code, offset]
      properties:
        code: {type: string}
        offset: {type: integer, minimum: 0, description: "Bytes of UTF-8 from the start of the code, up to its length."}
        problem: {type: string, description: "The slug of the problem that the code is for. Without one, the code is a whole program."}
    Completions:
      type: object
      required: [from, completions, more]
      properties:
        from: {type: integer, description: "A label replaces the bytes from here up to the offset."}
        completions: {type: array, description: Best first., items: {$ref: "#/components/schemas/Completion"}}
        more: {type: boolean, description: Some were left out.}
    Completion:
      type: object
      required: [label, kind, detail, doc, fits]
      properties:
        label: {type: string}
        kind: {type: string, enum: [variable, constant, field, function, method, type, package, keyword, label, literal]}
        detail: {type: string, description: "Its type, or a package's path where that is not its name."}
        doc: {type: string, description: The first sentence of its documentation.}
        fits: {type: boolean, description: "It has, or returns, the type that the place needs."}
    Hovered:
      type: object
      required: [hover]
      properties:
        hover:
          type: object
          nullable: true
          required: [from, to, declaration, doc]
          properties:
            from: {type: integer, description: The name's first byte in the code.}
            to: {type: integer, description: The byte after its last.}
            declaration: {type: string}
            doc: {type: string, description: "Plain text, with a blank line between paragraphs and a tab before each line of code."}
            url: {type: string, description: Where the library's documentation is published.}
    Called:
      type: object
      required: [signature]
      properties:
        signature:
          type: object
          nullable: true
          required: [label, parameters, active, doc]
          properties:
            label: {type: string}
            parameters:
              type: array
              description: The bytes of the label that each takes up.
              items: {type: object, required: [from, to], properties: {from: {type: integer}, to: {type: integer}}}
            active: {type: integer, description: "The index of the parameter at the offset, or -1 past the last."}
            doc: {type: string, description: The first sentence of its documentation.}
    Submissions:
      type: object
      required: [submissions, page, more]
      properties:
        submissions: {type: array, items: {$ref: "#/components/schemas/Submission"}}
        page: {type: integer}
        more: {type: boolean}
    Submission:
      type: object
      required: [id, problem, code, received_at, result, confirming, overturned, withdrawn, copied]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string}
        code: {type: string}
        received_at: {type: string, format: date-time}
        result: {anyOf: [{$ref: "#/components/schemas/Result"}, {$ref: "#/components/schemas/Nothing"}], description: "Null until it is judged."}
        confirming: {type: boolean, description: "The acceptance, or the quick rejection, awaits the compiler's word."}
        overturned: {type: boolean, description: "It was accepted once, and now fails."}
        withdrawn: {type: boolean}
        copied: {type: boolean}
    Solutions:
      type: object
      required: [solutions, page, more]
      properties:
        solutions: {type: array, items: {$ref: "#/components/schemas/Solution"}}
        page: {type: integer}
        more: {type: boolean}
    Solution:
      type: object
      required: [id, problem, user, code, submitted_at, golf, chars, steps, votes, voted, authors, comments, copied, withdrawn, failing]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string}
        user: {type: string}
        code: {type: string}
        submitted_at: {type: string, format: date-time}
        golf: {type: integer}
        chars: {type: integer}
        steps: {type: integer, format: int64, nullable: true, description: "Null unless the count is ranked."}
        votes: {type: integer}
        voted: {type: boolean}
        authors: {type: integer, description: "How many wrote it, apart from names and layout."}
        comments: {type: integer}
        copied: {type: boolean, description: "It matches one that its submitter could already read, and earns no bonus."}
        withdrawn: {type: boolean}
        failing: {type: boolean}
        successors: {type: array, items: {type: integer, format: int64}, description: "When you get your own by its ID: those of yours that others would see in its place if you withdrew it."}
    Challenges:
      type: object
      required: [challenges, page, more]
      properties:
        challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        page: {type: integer}
        more: {type: boolean}
    Challenge:
      type: object
      required: [id, problem, challenger, added_at, input, toppled]
      properties:
        id: {type: integer}
        problem: {type: string}
        challenger: {type: string, description: "Empty if their account is deleted or suspended."}
        added_at: {type: string, format: date-time}
        input: {type: string, nullable: true, description: "A call, or a program's standard input. Null unless you may read the problem's solutions, gave the input, or have code that fails it."}
        toppled: {type: integer, description: "How many submissions it now rejects."}
        set_aside: {type: string, description: "Why it does not fit the problem as that now is."}
        taken_back_at: {type: string, format: date-time}
        reason: {type: string, description: "Why it was taken back."}
        moderator: {type: string, description: "Who took it back. Only moderators are told."}
    ChallengeTerms:
      type: object
      required: [rules, example, stdin]
      properties:
        closed: {type: string, description: "Why you cannot challenge the solution at present."}
        rules: {type: array, items: {type: string}, description: "The conditions in Go that an input must meet."}
        example: {type: string}
        stdin: {type: boolean, description: "An input is a program's standard input, and not a call."}
    NewChallenge:
      type: object
      required: [input]
      properties:
        input: {type: string, description: "One call with plain values, or a program's standard input."}
    ChallengeOutcome:
      type: object
      required: [succeeded, message]
      properties:
        succeeded: {type: boolean}
        message: {type: string}
        challenge: {$ref: "#/components/schemas/Challenge"}
        failure: {$ref: "#/components/schemas/Result"}
    TakeBack:
      type: object
      required: [reason]
      properties:
        reason: {type: string}
    Comments:
      type: object
      required: [comments, page, more]
      properties:
        comments: {type: array, items: {$ref: "#/components/schemas/Comment"}}
        page: {type: integer}
        more: {type: boolean}
    Comment:
      type: object
      required: [id, problem, user, body, hidden, created_at]
      properties:
        id: {type: integer, format: int64}
        problem: {type: string}
        solution: {type: integer, format: int64}
        user: {type: string}
        body: {type: string, description: "Markdown. Empty if hidden, except to moderators."}
        hidden: {type: boolean}
        author_suspended: {type: boolean, description: "It stays hidden until the suspension is lifted."}
        created_at: {type: string, format: date-time}
    NewComment:
      type: object
      required: [body]
      properties:
        body: {type: string}
    Ratings:
      type: object
      required: [mean_quality, quality_votes, difficulty, difficulty_votes, yours]
      properties:
        mean_quality: {type: number}
        quality_votes: {type: integer}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        difficulty_votes: {type: object, additionalProperties: {type: integer}}
        yours: {$ref: "#/components/schemas/Rating"}
    Rating:
      type: object
      required: [problem, quality, difficulty]
      properties:
        problem: {type: string}
        quality: {type: integer}
        difficulty: {type: string}
    RatingChange:
      type: object
      properties:
        quality: {type: integer, description: "1 to 5, or 0 to take the vote back."}
        difficulty: {type: string, description: "A difficulty, or empty to take the vote back."}
    Leaderboard:
      type: object
      required: [board, entries, total, you, page, more]
      properties:
        board: {type: string}
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        total: {type: integer}
        you: {anyOf: [{$ref: "#/components/schemas/Entry"}, {$ref: "#/components/schemas/Nothing"}], description: "Your row, on this page or not."}
        page: {type: integer}
        more: {type: boolean}
    Entry:
      type: object
      required: [rank, score, user, solved, golf, overall]
      properties:
        rank: {type: integer}
        score: {type: integer}
        user: {type: string}
        solved: {type: integer}
        golf: {type: integer}
        overall: {type: integer}
    Place:
      type: object
      required: [rank, score]
      properties:
        rank: {type: integer, description: "0 without points."}
        score: {type: integer}
    Standing:
      type: object
      required: [overall, solved, golf]
      properties:
        overall: {$ref: "#/components/schemas/Place"}
        solved: {$ref: "#/components/schemas/Place"}
        golf: {$ref: "#/components/schemas/Place"}
    Profile:
      type: object
      required: [name, moderator, suspended, created_at, standing, followers, following, followed, tracks, total, solved, authored, challenged]
      properties:
        name: {type: string}
        moderator: {type: boolean}
        suspended: {type: boolean}
        created_at: {type: string, format: date-time}
        standing: {$ref: "#/components/schemas/Standing"}
        followers: {type: integer}
        following: {type: array, items: {type: string}}
        followed: {type: boolean, description: "You follow this user."}
        tracks: {type: array, items: {$ref: "#/components/schemas/TrackProgress"}}
        total: {$ref: "#/components/schemas/Round"}
        solved: {type: array, items: {type: string}}
        authored: {type: array, items: {type: string}}
        challenged: {type: array, items: {type: string}, description: "The problems to which their challenges have added cases."}
    Followers:
      type: object
      required: [followers, page, more]
      properties:
        followers: {type: array, items: {type: string}}
        page: {type: integer}
        more: {type: boolean}
    NotificationKind: {type: string, enum: [comment, reply, vote, follower, record, proposal, assignment, mark, grade, line_comment, verdict, challenge]}
    Notifications:
      type: object
      required: [notifications, unread, muted, page, more]
      properties:
        notifications: {type: array, items: {$ref: "#/components/schemas/Notification"}}
        unread: {type: integer, description: "How many are unread, on all pages."}
        muted: {type: array, items: {$ref: "#/components/schemas/NotificationKind"}}
        page: {type: integer}
        more: {type: boolean}
    Notification:
      type: object
      description: One or more events about the same thing. Its id and time are the latest one's.
      required: [id, kind, summary, count, actors, url, read, created_at]
      properties:
        id: {type: integer, format: int64}
        kind: {$ref: "#/components/schemas/NotificationKind"}
        outcome:
          type: string
          description: Which way a proposal, a verdict or a mark went.
          enum: [approved, returned, revised, changes_asked, taken_down, restored, passes, overturned, judged, marked, feedback, released, overridden, rejudged, commented, toppled, reinstated, taken_back]
        summary: {type: string, description: "A sentence, as plain text."}
        excerpt: {type: string, description: "The start of the latest comment, or of a moderator's reason."}
        count: {type: integer, description: "How many events it covers."}
        actors: {type: array, items: {type: string}, description: "Up to three who caused them, latest first. Votes are anonymous."}
        problem: {type: string, description: "The problem's present slug."}
        url: {type: string, description: "The path of the page that it is about."}
        read: {type: boolean}
        created_at: {type: string, format: date-time}
    ReadThrough:
      type: object
      required: [through]
      properties:
        through: {type: integer, format: int64, description: "A notification's id. What came after it stays unread."}
    TrackProgress:
      type: object
      required: [slug, title, solved, problems, holes, total]
      properties:
        slug: {type: string}
        title: {type: string}
        solved: {type: integer}
        problems: {type: integer}
        holes: {type: array, items: {$ref: "#/components/schemas/Hole"}, description: "The track's scorecard."}
        total: {$ref: "#/components/schemas/Round"}
    Par: {type: integer, minimum: 1, description: "The golf score of a clear solution. It is left out if the problem has none, and from the result of a run."}
    ToPar: {type: integer, description: "Golf less par, so it is negative under par. It is left out unless both are given."}
    Hole:
      type: object
      required: [problem, solved]
      properties:
        problem: {type: string}
        solved: {type: boolean}
        par: {$ref: "#/components/schemas/Par"}
        golf: {type: integer, description: "The user's best that counts on the boards, if they have one."}
        to_par: {$ref: "#/components/schemas/ToPar"}
    Round:
      type: object
      description: "The sums over the holes that have both a par and a score."
      required: [holes, par, golf, to_par]
      properties:
        holes: {type: integer}
        par: {type: integer}
        golf: {type: integer}
        to_par: {type: integer}
    Weeks:
      type: object
      required: [weeks, page, more]
      properties:
        weeks: {type: array, items: {$ref: "#/components/schemas/ListedWeek"}}
        page: {type: integer}
        more: {type: boolean}
    ListedWeek:
      type: object
      required: [week, starts_at, ends_at, running, problem, title, players, leader]
      properties:
        week: {type: string, format: date, description: "Its Monday."}
        starts_at: {type: string, format: date-time}
        ends_at: {type: string, format: date-time}
        running: {type: boolean}
        problem: {type: string}
        title: {type: string}
        par: {$ref: "#/components/schemas/Par"}
        players: {type: integer}
        leader: {anyOf: [{$ref: "#/components/schemas/WeekEntry"}, {$ref: "#/components/schemas/Nothing"}]}
    WeekBoard:
      type: object
      required: [week, starts_at, ends_at, running, problem, title, players, entries, you, page, more]
      properties:
        week: {type: string, format: date, description: "Its Monday."}
        starts_at: {type: string, format: date-time}
        ends_at: {type: string, format: date-time}
        running: {type: boolean}
        problem: {type: string}
        title: {type: string}
        par: {$ref: "#/components/schemas/Par"}
        players: {type: integer}
        entries: {type: array, items: {$ref: "#/components/schemas/WeekEntry"}, description: "Lowest golf first. Ties share a rank, and the earlier submission comes first."}
        you: {anyOf: [{$ref: "#/components/schemas/WeekEntry"}, {$ref: "#/components/schemas/Nothing"}], description: "Your row, on this page or not."}
        page: {type: integer}
        more: {type: boolean}
    WeekEntry:
      type: object
      required: [rank, user, golf, submitted_at]
      properties:
        rank: {type: integer}
        user: {type: string}
        golf: {type: integer}
        to_par: {$ref: "#/components/schemas/ToPar"}
        submitted_at: {type: string, format: date-time}
    Credentials:
      type: object
      required: [name, password]
      properties:
        name: {type: string}
        password: {type: string}
        label: {type: string, description: "Names the new token in the settings."}
    Login:
      type: object
      required: [token, user]
      properties:
        token: {type: string}
        user: {type: string}
    Me:
      type: object
      required: [name, moderator, shares_solutions, created_at, standing, notices]
      properties:
        name: {type: string}
        moderator: {type: boolean}
        shares_solutions: {type: boolean}
        created_at: {type: string, format: date-time}
        standing: {$ref: "#/components/schemas/Standing"}
        notices: {type: array, items: {$ref: "#/components/schemas/Notice"}}
    Notice:
      type: object
      required: [submission, problem, message]
      properties:
        submission: {type: integer, format: int64}
        problem: {type: string}
        message: {type: string}
    PasswordChange:
      type: object
      required: [current, new]
      properties:
        current: {type: string}
        new: {type: string}
    Confirmation:
      type: object
      required: [password]
      properties:
        password: {type: string}
    Tokens:
      type: object
      required: [tokens]
      properties:
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
    Token:
      type: object
      required: [id, label, created_at]
      properties:
        id: {type: integer, format: int64}
        label: {type: string}
        created_at: {type: string, format: date-time}
    Export:
      type: object
      required: [account, mail, identities, tokens, following, solution_votes, ratings, comments, proposals, classes, drafts, challenges, unsent_forms, notifications, muted_notifications, files, submissions]
      properties:
        account: {$ref: "#/components/schemas/Me"}
        mail:
          type: object
          required: [address, unverified_address, inbox_mail, unsent]
          properties:
            address: {type: string, description: "The verified e-mail address, or empty."}
            unverified_address: {type: string}
            inbox_mail: {type: boolean}
            unsent:
              type: array
              description: Mail to you that is waiting or was given up.
              items:
                type: object
                required: [kind, address, state, created_at]
                properties:
                  kind: {type: string, description: "verify, reset, changed or inbox."}
                  address: {type: string}
                  state: {type: string, enum: [waiting, delayed, refused, expired]}
                  created_at: {type: string, format: date-time}
        identities:
          type: array
          description: Who you are at an OpenID Connect provider.
          items:
            type: object
            required: [issuer, subject, address, linked_at]
            properties:
              issuer: {type: string}
              subject: {type: string}
              address: {type: string}
              linked_at: {type: string, format: date-time}
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
        following: {type: array, items: {type: string}}
        solution_votes: {type: array, items: {type: integer, format: int64}}
        ratings: {type: array, items: {$ref: "#/components/schemas/Rating"}}
        comments: {type: array, items: {$ref: "#/components/schemas/Comment"}}
        proposals: {type: array, items: {$ref: "#/components/schemas/Proposal"}}
        classes: {type: object, description: "The classes that you teach, and your memberships, extensions and written answers."}
        drafts: {type: array, items: {$ref: "#/components/schemas/TextDraft"}}
        challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}, description: "Those that you made, or took back as a moderator."}
        unsent_forms: {type: array, items: {$ref: "#/components/schemas/UnsentForm"}}
        notifications: {type: array, items: {$ref: "#/components/schemas/Notification"}}
        muted_notifications: {type: array, items: {$ref: "#/components/schemas/NotificationKind"}}
        files: {type: array, items: {$ref: "#/components/schemas/UploadedFile"}}
        submissions: {type: array, items: {$ref: "#/components/schemas/Submission"}}
    DraftSubject: {type: string, description: "problem/SLUG, tests/SLUG, answer/PART, scratchpad or scratchpad/input."}
    TextDrafts:
      type: object
      required: [drafts]
      properties:
        drafts: {type: array, items: {$ref: "#/components/schemas/TextDraft"}}
    TextDraft:
      type: object
      required: [id, subject, text, base, revision, closed, saved_at]
      properties:
        id: {type: string}
        subject: {$ref: "#/components/schemas/DraftSubject"}
        text: {type: string}
        base: {type: string}
        revision: {type: integer}
        closed: {type: integer}
        saved_at: {type: string, format: date-time}
    TextDraftChange:
      type: object
      required: [subject, text, revision]
      properties:
        subject: {$ref: "#/components/schemas/DraftSubject"}
        text: {type: string, description: "At most 128 KiB."}
        base: {type: string, description: "The ID of your latest submission or answer when the draft was begun, if you had one."}
        revision: {type: integer, minimum: 1, description: "Raise it with each change of the text."}
        closed: {type: integer, minimum: 0, description: "The last revision that was sent or set aside. The draft is open while this is less than its revision."}
    UnsentForm:
      type: object
      description: A form that arrived after your login had ended.
      required: [action, fields, files, kept_at]
      properties:
        action: {type: string}
        fields: {type: object, additionalProperties: {type: array, items: {type: string}}}
        files: {type: array, items: {$ref: "#/components/schemas/FormFile"}}
        kept_at: {type: string, format: date-time}
    FormFile:
      type: object
      required: [field, name, data]
      properties:
        field: {type: string}
        name: {type: string}
        data: {type: string, format: byte}
    UploadedFile:
      type: object
      required: [name, data]
      properties:
        proposal: {type: integer, format: int64, description: "The proposal that it belongs to."}
        problem: {type: string, description: "Or else the slug of the private problem."}
        name: {type: string}
        data: {type: string, format: byte}
        published: {type: boolean, description: "Only the approved revision has it: the latest has replaced or removed it."}
    ListedFile:
      type: object
      required: [name, size]
      properties:
        name: {type: string, description: "Its path from the problem file."}
        size: {type: integer, description: "In bytes."}
    Draft:
      type: object
      required: [slug, yaml]
      properties:
        slug: {type: string}
        yaml: {type: string}
        send: {type: boolean, description: "Ask for review, unless a finding blocks it."}
        withdraw: {type: boolean, description: "Leave the review queue. Otherwise a pending proposal stays in it, unless a finding blocks it."}
        revision: {type: integer, description: "The revision that you edited. If another has been saved since, the answer is a 409."}
    Proposals:
      type: object
      required: [proposals, page, more]
      properties:
        proposals: {type: array, items: {$ref: "#/components/schemas/Proposal"}}
        page: {type: integer}
        more: {type: boolean}
    Proposal:
      type: object
      required: [id, author, slug, title, yaml, files, revision, status, findings, reason, updated_at]
      properties:
        id: {type: integer, format: int64}
        author: {type: string}
        slug: {type: string}
        title: {type: string}
        yaml: {type: string}
        files: {type: array, items: {$ref: "#/components/schemas/ListedFile"}}
        revision: {type: integer}
        status: {type: string, enum: [draft, pending, returned, approved], description: "Of this revision. An earlier one may be live."}
        published: {$ref: "#/components/schemas/Publication"}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        reason: {type: string, description: "Why it was last returned."}
        updated_at: {type: string, format: date-time}
    Publication:
      type: object
      description: The revision of a proposal that was last approved.
      required: [revision, live, slug, title, yaml, files, diff]
      properties:
        revision: {type: integer}
        live: {type: boolean, description: "False once it has been taken down."}
        slug: {type: string}
        title: {type: string}
        yaml: {type: string}
        files: {type: array, items: {$ref: "#/components/schemas/ListedFile"}}
        diff: {type: string, description: "A unified diff from its YAML to the proposal's."}
    Finding:
      type: object
      required: [message, blocking]
      properties:
        line: {type: integer}
        key: {type: string}
        message: {type: string}
        blocking: {type: boolean}
    Decision:
      type: object
      required: [revision]
      properties:
        revision: {type: integer, description: "The revision that you read."}
        reason: {type: string, description: "Required to return a proposal."}
        live: {type: boolean, description: "Whether a returned problem stays live. By default it does, unless the proposal's status is approved."}
    ResetLink:
      type: object
      required: [url]
      properties:
        url: {type: string}
    Disagreements:
      type: object
      required: [disagreements, page, more]
      properties:
        disagreements: {type: array, items: {$ref: "#/components/schemas/Disagreement"}}
        page: {type: integer}
        more: {type: boolean}
    Disagreement:
      type: object
      required: [problem, code, seed, interp, native, detail, seen_at]
      properties:
        problem: {type: string}
        code: {type: string}
        seed: {type: string}
        interp: {$ref: "#/components/schemas/Verdict"}
        native: {$ref: "#/components/schemas/Verdict"}
        detail: {type: string}
        seen_at: {type: string, format: date-time}
