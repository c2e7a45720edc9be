"""Rehearsing an escape room in the one-file page."""


def test_each_rehearsal_starts_afresh_even_with_resume(visit):
    page = visit(frozen=True).defuse()
    for _ in range(2):
        page.python("module.power_on([['REWARD', '4711'], ['RESUME', 'true']])")
        assert page.python("module.client.ask('status')")["state"] == "ready"
        page.python("module.client.ask('solve')")
        page.tab.clock.run_for(1000)
        assert page.reaches("solved").python("module.step()")["text"]["top"] == "4711"
