import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0004_listing_language"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Prediction",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "table",
                        "player",
                        "question",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("table", models.UUIDField()),
                ("player", models.UUIDField(db_index=True)),
                ("question", models.TextField()),
                ("command_id", models.UUIDField()),
                ("version", models.IntegerField()),
                ("answer", models.JSONField()),
                ("judged_at", models.IntegerField(null=True)),
                ("points", models.IntegerField(db_default=0, default=0)),
                ("right", models.BooleanField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Viewing",
            fields=[
                ("table", models.UUIDField(primary_key=True, serialize=False)),
                ("leader", models.UUIDField(null=True)),
                ("step", models.IntegerField(null=True)),
                ("perspective", models.TextField()),
                ("changes", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="listing",
            name="gathering",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="listing",
            name="made_up_names",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="Gathering",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("code", models.TextField(unique=True)),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts_at", models.DateTimeField(null=True)),
                ("finished", models.BooleanField(default=False)),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="invitation",
            name="gathering",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="tables.gathering",
            ),
        ),
        migrations.CreateModel(
            name="GatheringAdmission",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "gathering",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("barred", models.BooleanField(default=False)),
                ("approved", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "gathering",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="admissions",
                        to="tables.gathering",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ReplayLink",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "invitation",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("key", models.TextField(unique=True)),
                (
                    "invitation",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.invitation",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
    ]
