"""Drives Firefox and WebKitGTK alike. Both need a display, which xvfb-run gives."""
import base64
import json
import os
import socket
import subprocess
import time
from pathlib import Path

import gi

os.environ["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # so that the window can be photographed
gi.require_versions({"Gtk": "3.0", "Gdk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, Gtk, WebKit2  # noqa: E402

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4), "A3": (297, 420)}
PATIENCE = 60  # seconds; only to end a hang


class Browser:
    def wait_for(self, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline, "the browser did not get there"
            self.pause(0.02)
        return found

    def press(self, selector):
        """A real click, once the page's gate for double taps is open again."""
        self.pause(0.45)
        element = f"document.querySelector({json.dumps(selector)})"
        box = self.ask(f"{element}.getBoundingClientRect().toJSON()")
        self.click(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
        self.pause(0.05)


class Firefox(Browser):
    """Through Marionette, whose messages are JSON behind its length and a colon."""

    def __init__(self, folder):
        profile = folder / "profile"
        profile.mkdir()
        preferences = {
            "marionette.port": 0,
            "ui.prefersReducedMotion": 1,
            "browser.download.folderList": 2,
            "browser.download.dir": str(folder),
            "browser.download.alwaysOpenPanel": False,
        }
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items())
        (profile / "user.js").write_text("\n".join(lines))
        command = ["firefox-esr", "--marionette", "--offline", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(command, **quiet)
        port = profile / "MarionetteActivePort"
        number = int(self.wait_for(lambda: port.exists() and port.read_text()))
        with socket.create_connection(("127.0.0.1", number), PATIENCE) as connection:
            self.link = connection.makefile("rwb")
        self.receive()
        self.send("NewSession")
        self.send("SetWindowRect", width=1200, height=860)

    def receive(self):
        length = b"".join(iter(lambda: self.link.read(1) or b":", b":"))
        return json.loads(self.link.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.link.write(b"%d:%s" % (len(message), message))
        self.link.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result.get("value")

    def pause(self, seconds):
        time.sleep(seconds)

    def open(self, address):
        self.send("Navigate", url=address)

    def ask(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def photograph(self, path):
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot", full=False)))

    def print(self, path, paper):
        width, height = PAPERS[paper]
        pdf = self.send("Print", page={"width": width / 10, "height": height / 10})
        path.write_bytes(base64.b64decode(pdf))

    def close(self):
        self.link.close()
        self.process.terminate()
        self.process.wait()


class WebKit(Browser):
    def __init__(self, folder):
        Gtk.Settings.get_default().props.gtk_enable_animations = False  # which is reduced motion
        context = WebKit2.WebContext.new_ephemeral()
        context.connect("download-started", self.download, folder)
        self.view = WebKit2.WebView.new_with_context(context)
        self.window = Gtk.Window(default_width=1200, default_height=760)
        self.window.add(self.view)
        self.window.show_all()

    def download(self, _, download, folder):
        def decide(_, name):
            download.set_destination(Path(folder, name).as_uri())

        download.connect("decide-destination", decide)

    def pause(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            Gtk.main_iteration_do(False)
            time.sleep(0.001)

    def open(self, address):
        self.view.load_uri(address)
        self.pause(0.2)
        self.wait_for(lambda: not self.view.is_loading())

    def ask(self, expression):
        results = []
        script = f"JSON.stringify({expression})"
        self.view.evaluate_javascript(script, -1, None, None, None, lambda _, r: results.append(r))
        self.wait_for(lambda: results)
        return json.loads(self.view.evaluate_javascript_finish(results[0]).to_string())

    def click(self, x, y):
        _, left, top = self.window.get_window().get_origin()
        subprocess.run(f"xdotool mousemove {left + x} {top + y} click 1".split(), check=True)

    def photograph(self, path):
        self.pause(0.5)
        picture = Gdk.pixbuf_get_from_window(self.window.get_window(), 0, 0, 1200, 760)
        picture.savev(str(path), "png", [], [])

    def print(self, path, paper):
        settings, setup, ended = Gtk.PrintSettings(), Gtk.PageSetup(), []
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, path.as_uri())
        size = Gtk.PaperSize.new_custom(paper, paper, *PAPERS[paper], Gtk.Unit.MM)
        setup.set_paper_size_and_default_margins(size)
        setup.set_bottom_margin(0.56, Gtk.Unit.INCH)  # GTK's own for A4 and Letter
        job = WebKit2.PrintOperation(web_view=self.view, print_settings=settings, page_setup=setup)
        job.connect("finished", ended.append)
        job.print_()
        self.wait_for(lambda: ended)

    def close(self):
        self.window.destroy()
