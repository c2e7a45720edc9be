"""All that the set-up screen can ask for."""

from levmod_tools.wordfiles.content import is_workbook
from levmod_web.one_file.runtime.calls import server
from levmod_web.one_file.runtime.workshop.edgework import drawn, rolled, shorthand_of
from levmod_web.one_file.runtime.workshop.jobs import Jobs
from levmod_web.one_file.runtime.workshop.lists import Maker
from levmod_web.one_file.runtime.workshop.printouts import answer_key, edgework_cards
from levmod_web.one_file.runtime.workshop.settings import edited, vet, without_line

_maker = Maker()
_jobs = Jobs(vet, _maker.find_sums)

serve = server(
    edited,
    without_line,
    drawn,
    shorthand_of,
    rolled,
    edgework_cards,
    answer_key,
    is_workbook,
    _maker.look,
    _maker.word_list,
    _maker.deck,
    _jobs.begin,
    _jobs.advance,
)
