"""What a declaration can do. Each op is `op(script, who, *arguments)`, loaded on first use.

`who` is the model or side that the op is for. An argument typed `Term` is still to be worked out,
by `script.amount`, `script.word` or `script.value`. An op drops those that follow it by emptying
`script.rest`, and hands them a result in `script.roll`. A function that takes a `Draft` first is a
step that an op queues. `batrules.ids` has the ids that declarations use.
"""
