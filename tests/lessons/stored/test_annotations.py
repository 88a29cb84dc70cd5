import ast
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_no_field_hides_a_name_that_its_class_is_annotated_with():
    """From Python 3.14 on, annotations are read late, when the class has its fields as attributes."""
    hidden = []
    for file in (
        file
        for package in ("engine", "lessons", "data", "trainer")
        for file in ROOT.glob(f"{package}/**/*.py")
    ):
        for kind in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(kind, ast.ClassDef):
                fields = [each for each in kind.body if isinstance(each, ast.AnnAssign)]
                own = {each.target.id for each in fields}
                own |= {each.name for each in kind.body if isinstance(each, ast.FunctionDef)}
                used = {
                    node.id
                    for each in fields
                    for node in ast.walk(each.annotation)
                    if isinstance(node, ast.Name)
                }
                hidden += [(file.name, kind.name, name) for name in own & used]
    assert hidden == []
