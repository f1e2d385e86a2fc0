"""A speech server that Orca loads in place of Speech Dispatcher. It writes a line for each text."""

from pathlib import Path

from orca import speechserver


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        with Path(__file__).with_name("speech.txt").open("a") as log:
            print(" ".join((text or "").split()), file=log)

    def stop(self):
        self.speak("[interrupted]")

    def getVoiceFamilies(self):
        return []
