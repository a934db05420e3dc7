"""Reads and changes a site's queue of jobs directly."""

from tests.events.notes import query


def jobs(url):
    """The task, the status and the number of failed attempts of each job, oldest first."""
    return query(url, "SELECT task_name, status, attempts FROM procrastinate_jobs ORDER BY id")


def add_job(url, task_name, **columns):
    columns = {"task_name": task_name, "queue_name": "mail"} | columns
    values = ", ".join(["%s"] * len(columns))
    insert = f"INSERT INTO procrastinate_jobs ({', '.join(columns)}) VALUES ({values}) RETURNING id"
    return query(url, insert, *columns.values())[0][0]
