from accessible import get_names, with_role


def test_it_says_goodbye_and_closes_with_status_0(start):
    app = start(program="GOODBYE_WORLD", title="^Goodbye World$")
    labels = get_names(with_role(app.root.walk(), "label"))
    assert labels.count("Goodbye World") == 2  # the title, and the greeting
    app.click("^Close$")
    app.wait_for_exit()
