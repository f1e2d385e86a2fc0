def test_it_says_goodbye_and_closes_with_status_0(start):
    app = start(program="GOODBYE_WORLD", title="^Goodbye World$")
    labels = [node.name() for node in app.root.walk() if node.role() == "label"]
    assert labels.count("Goodbye World") == 2  # the title, and the greeting
    app.click("^Close$")
    app.wait_for_exit()
