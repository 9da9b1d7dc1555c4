version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nilerr
    - rowserrcheck
    - unconvert
  settings:
    # The layers, from the top. Each imports only itself and those before it (docs/architecture.md).
    # A layer's rule lists the folders that may import it, and denies it to the rest. Tests may import any layer.
    depguard:
      rules:
        no-layer:
          files: [$all, "!${base-path}/{internal/base,internal/lang,sandbox,reference,problems,migrations,docs,internal/problem,internal/model,internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          list-mode: strict
          allow: [nothing/until/this/folder/is/in/a/layer]
        lang:
          files: [$all, "!$test", "!${base-path}/{internal/lang,sandbox,reference,problems,migrations,docs,internal/problem,internal/model,internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/lang, desc: it is in a later layer}
        sandbox:
          files: [$all, "!$test", "!${base-path}/{sandbox,reference,problems,migrations,docs,internal/problem,internal/model,internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/sandbox, desc: it is in a later layer}
            - {pkg: github.com/fore-judge/fore/reference, desc: it is in a later layer}
            - {pkg: github.com/fore-judge/fore/problems, desc: it is in a later layer}
            - {pkg: github.com/fore-judge/fore/migrations, desc: it is in a later layer}
            - {pkg: github.com/fore-judge/fore/docs, desc: it is in a later layer}
        problem:
          files: [$all, "!$test", "!${base-path}/{internal/problem,internal/model,internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/problem, desc: it is in a later layer}
        model:
          files: [$all, "!$test", "!${base-path}/{internal/model,internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/model, desc: it is in a later layer}
        grading:
          files: [$all, "!$test", "!${base-path}/{internal/grading,store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/grading, desc: it is in a later layer}
        store:
          files: [$all, "!$test", "!${base-path}/{store,internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/store, desc: it is in a later layer}
        jobs:
          files: [$all, "!$test", "!${base-path}/{internal/jobs,internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/jobs, desc: it is in a later layer}
        site:
          files: [$all, "!$test", "!${base-path}/{internal/site,internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/site, desc: it is in a later layer}
        api:
          files: [$all, "!$test", "!${base-path}/{internal/api,web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/api, desc: it is in a later layer}
        web:
          files: [$all, "!$test", "!${base-path}/{web,internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/web, desc: it is in a later layer}
        app:
          files: [$all, "!$test", "!${base-path}/{internal/app,internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/app, desc: it is in a later layer}
        cli:
          files: [$all, "!$test", "!${base-path}/{internal/cli,cmd,internal/testing}/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/cli, desc: it is in a later layer}
            - {pkg: github.com/fore-judge/fore/cmd, desc: it is in a later layer}
        testing:
          files: [$all, "!$test", "!${base-path}/internal/testing/**"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/testing, desc: only tests may import it}
        store-runs-no-code:
          files: ["${base-path}/store/**", "!$test"]
          deny:
            - {pkg: github.com/fore-judge/fore/internal/grading, desc: the store takes its types from internal/model}
            - {pkg: github.com/fore-judge/fore/sandbox, desc: the store takes its types from internal/model}
        web-holds-no-sql:
          files: ["${base-path}/web/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: SQL belongs in store}
            - {pkg: github.com/mattn/go-sqlite3, desc: SQL belongs in store}
        pages-use-the-model:
          files: ["${base-path}/web/**", "!${base-path}/web/internal/handlerkit/**", "!$test"]
          deny:
            - {pkg: github.com/fore-judge/fore/store, desc: pages get their data from services and their types from the model}
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
