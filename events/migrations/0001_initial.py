from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                ("name", models.TextField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField(default=0)),
                ("error", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="StoredStep",
            fields=[
                ("position", models.BigAutoField(primary_key=True, serialize=False)),
                ("stream", models.TextField(db_collation="C")),
                ("version", models.IntegerField()),
                ("actor", models.TextField(db_collation="C")),
                ("command_id", models.UUIDField()),
                ("at", models.DateTimeField()),
                ("events", models.JSONField()),
            ],
            options={
                "db_table": "events_step",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("stream", "version"), name="one_step_a_version"
                    ),
                    models.UniqueConstraint(
                        fields=("stream", "actor", "command_id"), name="one_step_a_command"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredText",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "position",
                        "slot",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.BigIntegerField()),
                ("slot", models.IntegerField()),
                ("author", models.TextField(db_collation="C")),
                ("body", models.TextField()),
            ],
            options={
                "db_table": "events_text",
                "indexes": [models.Index(fields=["author"], name="text_by_author")],
            },
        ),
    ]
