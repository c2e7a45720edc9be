"""All that the set-up screen can ask for."""

from levmod_web.one_file.runtime.calls import server
from levmod_web.one_file.runtime.workshop.edgework import drawn, rolled, shorthand_of
from levmod_web.one_file.runtime.workshop.jobs import Jobs
from levmod_web.one_file.runtime.workshop.printouts import answer_key, edgework_cards
from levmod_web.one_file.runtime.workshop.settings import edited, vet, without_line

_jobs = Jobs(vet)

serve = server(
    edited,
    without_line,
    drawn,
    shorthand_of,
    rolled,
    edgework_cards,
    answer_key,
    _jobs.begin,
    _jobs.advance,
)
