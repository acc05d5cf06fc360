"""Compiles Jinja2's templates to quicker code that gives the same HTML.

A board has hundreds of values. Jinja makes an object of each, and passes it up through every
include on its own. One thing differs: a mapping that is no dict needs brackets for its keys.
"""

from keyword import iskeyword
from typing import Any

from django.utils.safestring import SafeString
from jinja2 import compiler, nodes, runtime
from jinja2.utils import missing
from markupsafe import Markup, escape

_DOUBTS = {"defined", "undefined", "default", "d"}


def to_html(value: Any) -> Any:
    kind = type(value)
    if kind is str:
        if "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
            return escape(value)
        return value
    if kind is int:
        return str(value)
    return value if kind is Markup or kind is SafeString else escape(value)


class CodeGenerator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        self.writeline(f"from {__name__} import to_html")
        # Here an attribute may be missing, so it is looked for in Jinja's forgiving way.
        self._doubted = {
            id(it.node) for it in node.find_all((nodes.Test, nodes.Filter)) if it.name in _DOUBTS
        }
        super().visit_Template(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: compiler.Frame) -> None:
        """Python's own attribute, but for a dict's, which may be a key."""
        if id(node) in self._doubted or iskeyword(node.attr) or node.attr.startswith("_"):
            super().visit_Getattr(node, frame)
            return
        self.write(f"(owner.{node.attr} if not isinstance(owner := ")
        self.visit(node.node, frame)
        self.write(f", dict) else environment.getattr(owner, {node.attr!r}))")

    def visit_Output(self, node: nodes.Output, frame: compiler.Frame) -> None:
        """A run of text and values becomes one string."""
        is_escaped = frame.eval_ctx.autoescape and not frame.eval_ctx.volatile
        if frame.require_output_check or not is_escaped:
            super().visit_Output(node, frame)
            return
        self.start_write(frame, node)
        self.write("''.join((")
        for child in node.nodes:
            self.newline(child)
            self._write_html(child, frame)
            self.write(",")
        self.write("))")
        self.end_write(frame)

    def _write_html(self, node: nodes.Expr | None, frame: compiler.Frame) -> None:
        if node is None:
            self.write("''")
        elif isinstance(node, nodes.TemplateData):
            self.write(repr(node.data))
        elif isinstance(node, nodes.Const):
            self.write(repr(str(escape(node.value))))
        elif isinstance(node, nodes.CondExpr):
            frame = frame.soft()
            self.write("(")
            self._write_html(node.expr1, frame)
            self.write(" if ")
            self.visit(node.test, frame)
            self.write(" else ")
            self._write_html(node.expr2, frame)
            self.write(")")
        else:
            self.write("to_html(")
            self.visit(node, frame)
            self.write(")")


class Context(runtime.Context):
    def call(
        self,
        called: Any,
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **named: Any,
    ) -> Any:
        """Jinja works out at every call what the function wants passed in, and in what order."""
        if type(called) is runtime.Macro:
            takes_more = called.caller or called.catch_kwargs or called.catch_varargs
            left_out = len(called.arguments) - len(args)
            if left_out >= 0 and not (named or takes_more):
                return str.__new__(Markup, called._func(*args, *[missing] * left_out))
        elif not hasattr(called, "jinja_pass_arg"):
            return called(*args, **named)
        return super().call(called, *args, _loop_vars=_loop_vars, _block_vars=_block_vars, **named)
