-- +goose Up

-- The rejections that rest on the interpreter alone, which a compiler is to check once there is one.
CREATE INDEX judgements_interpreted ON judgements (submission_id) WHERE engine = 'interp' AND verdict IN
    ('wrong_answer', 'runtime_error', 'time_limit', 'memory_limit', 'output_limit', 'unsupported');
